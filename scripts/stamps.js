// Tells whether each part of dist/ was built from the sources as they are now.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const BROWSER = { ignores: /^(cli|server|store)\b/, config: "vite.config.ts" };
const PARTS = {
  node: { stamp: "dist/.built-from", ignores: /^web\b/, config: "tsconfig.build.json" },
  web: { ...BROWSER, stamp: "dist/web/.built-from" },
  site: { ...BROWSER, stamp: "dist/site/.built-from" },
};

function digestOf(part) {
  const { ignores, config } = PARTS[part];
  const sources = readdirSync(join(root, "src"), { recursive: true })
    .filter((file) => !ignores.test(file) && !/\.test\.tsx?$/.test(file))
    .map((file) => join("src", file))
    .filter((file) => statSync(join(root, file)).isFile());
  const hash = createHash("sha256");
  for (const file of [...sources.sort(), "package.json", "tsconfig.json", config]) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

export function isCurrent(part) {
  const stamp = join(root, PARTS[part].stamp);
  return existsSync(stamp) && readFileSync(stamp, "utf8") === digestOf(part);
}

export function stamping(part, build) {
  // Read first, so that an edit made during the build still counts as unbuilt.
  const digest = digestOf(part);
  build();
  writeFileSync(join(root, PARTS[part].stamp), digest);
}
