// Imports run down this list. Folders on one row may use each other.
const layers = [
  ["cli"],
  ["server", "web"],
  ["store", "client", "text"],
  ["runtime"],
  ["protocol", "rooms"],
  ["games"],
  ["engine"],
];

const folders = (names) => `^src/(${names.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...layers
      .slice(1)
      .map((row, above) =>
        forbid(
          `${row[0]}-imports-upward`,
          { path: folders(row) },
          { path: `${folders(layers.slice(0, above + 1).flat())}|^src/index\\.ts$` },
        ),
      ),
    forbid(
      "games-stay-apart",
      { path: "^src/games/([^/]+)/" },
      { path: "^src/games/", pathNot: "^src/games/$1/" },
    ),
    forbid(
      "hosting-names-no-game",
      { path: folders(["rooms", "protocol", "runtime", "store", "server", "client"]) },
      { path: "^src/(games|text)/[^/]+/", pathNot: "^src/text/(app|refusals)/" },
    ),
    forbid(
      "runs-in-a-browser",
      { path: folders(["engine", "games", "rooms", "protocol", "runtime", "text", "web"]) },
      { dependencyTypes: ["core"] },
    ),
    forbid("web-has-no-server", { path: "^src/web/" }, { path: folders(["server", "store"]) }),
    forbid("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
  ],
  options: {
    exclude: "\\.test\\.tsx?$",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
