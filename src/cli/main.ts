#!/usr/bin/env node
// An old Node must be able to read this file, so it imports nothing until it has checked.
const { node } = process.versions;
const [major = 0, minor = 0] = node.split(".").map(Number);

if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) {
  void import("./program.ts");
} else {
  const needed = "Parlour needs Node.js 20.19, or 22.12 or later";
  console.error(`error: ${needed}, and this is ${node}. Get it from https://nodejs.org`);
  process.exitCode = 1;
}
