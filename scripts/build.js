// The work of ready.js, which has the flags.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { COMPILED_MESSAGES, isCurrent, root, stamping } from "./stamps.js";

const dist = join(root, "dist");
const COMPRESSIBLE = /\.(html|js|css|svg|json|webmanifest)$/;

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

async function buildMessages() {
  // Imported late, since it needs the dependencies.
  const { compileLocales } = await import("./messages/compile.js");
  try {
    compileLocales(join(root, "locales"), join(root, COMPILED_MESSAGES));
  } catch (error) {
    console.error(`The messages in locales/ cannot be compiled.\n${error.message}`);
    process.exit(1);
  }
}

function buildNode() {
  console.error("Building Parlour…");
  const old = existsSync(dist)
    ? readdirSync(dist).filter((name) => !/^(web|site)$/.test(name))
    : [];
  for (const name of old) rmSync(join(dist, name), { recursive: true });
  run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"]);
  // npm marks it only when it first links it, and `npx parlour` goes on using that link.
  chmodSync(join(dist, "cli/main.js"), 0o755);
}

function vite(...args) {
  // A test runner's NODE_ENV would make a development build.
  const env = { ...process.env, NODE_ENV: "production" };
  const command = ["node_modules/vite/bin/vite.js", "build", "--logLevel", "warn", ...args];
  run(process.execPath, command, { env });
}

function buildSite() {
  console.error("Building the static site…");
  vite("--mode", "site");
}

function buildWeb() {
  console.error("Building the web app…");
  vite();
  const names = readdirSync(join(dist, "web"), { recursive: true });
  for (const name of names.filter((each) => COMPRESSIBLE.test(each))) {
    const path = join(dist, "web", name);
    const bytes = readFileSync(path);
    // Browsers ask for brotli only over HTTPS, so a home network needs gzip.
    writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
    writeFileSync(`${path}.br`, brotliCompressSync(bytes));
  }
}

const BUILDS = { messages: buildMessages, node: buildNode, web: buildWeb, site: buildSite };
const isForced = process.argv.includes("--force");
const named = Object.keys(BUILDS).filter((part) => process.argv.includes(`--${part}`));
const usual = isForced ? Object.keys(BUILDS) : ["node", "web"];

if (!isInstalled()) install();
// Every other part is built from the messages.
for (const part of new Set(["messages", ...(named.length > 0 ? named : usual)])) {
  if (isForced || !isCurrent(part)) await stamping(part, BUILDS[part]);
}
