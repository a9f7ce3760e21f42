// Imports run down this list. Folders on one row may use each other.
const layers = [
  ["cli"],
  ["server", "web"],
  ["rules-file"],
  ["store", "client", "text"],
  ["runtime"],
  ["protocol", "rooms"],
  ["games"],
  ["engine"],
];

// Imports run down this list too, inside src/web. Folders on one row stay apart.
const webLayers = [
  ["device"],
  ["home", "room"],
  ["host"],
  ["lobby"],
  ["alone", "lending", "paper", "season", "seats"],
  ["chat", "join", "records", "rules"],
  ["games"],
  ["session"],
  ["voice"],
  ["ui"],
  ["art"],
];

// The files of a game whose functions and constants a screen may use. The rest make moves happen.
const askable = [
  "mafia/(choices|customs|deck|hosting|lapses|lesson|moves|playing-cards|presets)",
  "mafia/(reading|recount|rules|showdown|state|roles/index)",
  "mafia/bots/(hearing|reasons|thoughts)",
  "mafia/day/(count|floor|powers|preview)",
  "mafia/night/(looks|news|picks|plan|preview|resolve)",
  "reversal/(cards|legs|preview|rules|table|types)",
];

// These play a whole match in the page, and so take the game itself.
const playInPage = [
  "mafia/console/script/guess",
  "mafia/story/useThoughts",
  "reversal/usePractice",
];

const folders = (names) => `^src/(${names.join("|")})/`;
const webFolders = (names) => `^src/web/(${names.join("|")})/`;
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
    ...webLayers.flatMap((row, index) =>
      row.map((name) =>
        forbid(
          `web-${name}-imports-only-downward`,
          { path: `^src/web/${name}/` },
          { path: "^src/web/", pathNot: webFolders([name, ...webLayers.slice(index + 1).flat()]) },
        ),
      ),
    ),
    forbid(
      "web-folder-has-a-layer",
      { path: "^src/web/[^/]+/", pathNot: webFolders(webLayers.flat()) },
      {},
    ),
    forbid(
      "games-stay-apart",
      { path: "^src/games/([^/]+)/" },
      { path: "^src/games/", pathNot: "^src/games/$1/" },
    ),
    forbid(
      "games-screens-stay-apart",
      { path: "^src/web/games/([^/]+)/" },
      { path: "^src/(web/)?games/[^/]+/", pathNot: "^src/(web/)?games/($1|recap)/" },
    ),
    forbid(
      "screens-only-ask-a-game",
      { path: "^src/web/" },
      {
        path: "^src/games/[^/]+/",
        pathNot: `^src/games/(${askable.join("|")}|[^/]+/index)\\.ts$`,
        dependencyTypesNot: ["type-only"],
      },
    ),
    forbid(
      "screens-play-through-a-room",
      { path: "^src/web/", pathNot: `^src/web/games/(${playInPage.join("|")})\\.ts$` },
      { path: "^src/games/[^/]+/index\\.ts$", dependencyTypesNot: ["type-only"] },
    ),
    forbid(
      "hosting-names-no-game",
      { path: folders(["rooms", "protocol", "runtime", "store", "server", "client"]) },
      { path: "^src/(games|text)/[^/]+/", pathNot: "^src/text/(app|refusals)/" },
    ),
    forbid(
      "runs-in-a-browser",
      {
        path: folders([
          "engine",
          "games",
          "rooms",
          "protocol",
          "runtime",
          "text",
          "rules-file",
          "web",
        ]),
      },
      { dependencyTypes: ["core"] },
    ),
    forbid("web-has-no-server", { path: "^src/web/" }, { path: folders(["server", "store"]) }),
    forbid("no-cycles", { pathNot: "^src/games/mafia/" }, { circular: true }),
    // Mafia's role ids are read off its list of roles, whose own types name them. Types are erased.
    forbid(
      "no-cycles-at-run-time",
      { path: "^src/games/mafia/" },
      { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    ),
  ],
  options: {
    exclude: "\\.test\\.tsx?$",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
