// Installs and builds whatever is missing or out of date, so that a fresh clone needs one command.
//   --force  builds everything again
//   --messages, --node, --web, --site  build only the parts named
//
// An old Node must be able to read this file, so the work is in another. src/cli/main.ts makes the
// same check for the package, which has no scripts.
const { node } = process.versions;
const [major, minor] = node.split(".").map(Number);

if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) {
  import("./build.js");
} else {
  const needed = "Parlour needs Node.js 20.19, or 22.12 or later";
  console.error(`${needed}, and this is ${node}. Get it from https://nodejs.org`);
  process.exitCode = 1;
}
