// Tells whether each part of the build was built from the sources as they are now.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Where locales/ is compiled to. It lies among the sources, which import it. */
export const COMPILED_MESSAGES = "src/text/messages";

const BROWSER = {
  from: ["src", "scripts/browsers"],
  ignores: /^(cli|server|store)\b/,
  config: ["vite.config.ts", ".browserslistrc"],
};
const PARTS = {
  messages: { from: ["locales", "scripts/messages"], stamp: `${COMPILED_MESSAGES}/.built-from` },
  node: {
    from: ["src"],
    ignores: /^web\b/,
    config: "tsconfig.build.json",
    stamp: "dist/.built-from",
  },
  web: { ...BROWSER, stamp: "dist/web/.built-from" },
  site: { ...BROWSER, stamp: "dist/site/.built-from" },
};

function digestOf(part) {
  const { from, ignores, config = [] } = PARTS[part];
  const sources = from
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true })
        .filter((file) => !ignores?.test(file) && !/\.test\.tsx?$/.test(file))
        .map((file) => join(folder, file)),
    )
    .filter((file) => statSync(join(root, file)).isFile());
  const hash = createHash("sha256");
  for (const file of [...sources.sort(), "package.json", "tsconfig.json"].concat(config)) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

export function isCurrent(part) {
  const stamp = join(root, PARTS[part].stamp);
  return existsSync(stamp) && readFileSync(stamp, "utf8") === digestOf(part);
}

export async function stamping(part, build) {
  // Read first, so that an edit made during the build still counts as unbuilt.
  const digest = digestOf(part);
  await build();
  writeFileSync(join(root, PARTS[part].stamp), digest);
}
