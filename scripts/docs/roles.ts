// `npm run docs:roles`: writes the manual's page of roles and its portraits afresh.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../stamps.js";
import { PAGE, PORTRAITS, rolesManual } from "./roles-page.ts";

// Made first, so that a role with no portrait leaves the old files in place.
const files = rolesManual();
rmSync(join(root, PORTRAITS), { recursive: true, force: true });
for (const [path, text] of files) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}
console.log(`Wrote ${PAGE}, and ${files.size - 1} portraits in ${PORTRAITS}.`);
