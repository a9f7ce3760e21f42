// Runs once before any test, so that one run by itself still has the latest messages.
import { execFileSync } from "node:child_process";

export function setup(): void {
  execFileSync(process.execPath, ["scripts/ready.js", "--messages"], { stdio: "inherit" });
}
