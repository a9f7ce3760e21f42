// Installs and builds whatever is missing or out of date, so that a fresh clone needs one command.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const stamp = join(root, "dist", ".built-from");
const tsc = "node_modules/typescript/bin/tsc";
const vite = "node_modules/vite/bin/vite.js";

function run(command, args, options = {}) {
  // Standard output stays clean for `npm pack --json` and its like.
  const { status } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const names = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  return names.every((name) => existsSync(join(root, "node_modules", name, "package.json")));
}

function install() {
  // A global install from a git URL hands down settings that would send these packages elsewhere.
  const inherited = /^npm_config_(global|prefix|location|omit|production|dry_run|install_links)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([k]) => !inherited.test(k)));
  console.error("Installing Parlour's dependencies…");
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund", [], { env, shell: true });
}

function sourceDigest() {
  const sources = readdirSync(join(root, "src"), { recursive: true })
    .map((file) => join("src", file))
    .filter((file) => !file.endsWith(".test.ts") && statSync(join(root, file)).isFile());
  const hash = createHash("sha256");
  for (const file of [...sources.sort(), "package.json", "vite.config.ts", "tsconfig.json"]) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

function build(digest) {
  console.error("Building Parlour…");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  run(process.execPath, [tsc, "-p", "tsconfig.build.json"]);
  run(process.execPath, [vite, "build", "--logLevel", "warn"]);
  writeFileSync(stamp, digest);
}

if (!isInstalled()) install();
const digest = sourceDigest();
const isCurrent = existsSync(stamp) && readFileSync(stamp, "utf8") === digest;
if (!isCurrent || process.argv.includes("--force")) build(digest);
