import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Whatever needs no build, browser, database or other process, and is not thousands of games. */
const QUICK = ["src/**/*.test.ts", "test/{messages,playthroughs,rooms}/*.test.ts"];

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === "quick" ? QUICK : ["src/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: "test/support/setup.ts",
    // Loading the games afresh for each file is a quarter of the quick run.
    isolate: mode !== "quick",
    // Many tests wait on a browser or a server, so even two cores have room for two at once.
    maxWorkers: Math.max(2, availableParallelism() >> 1),
    // A limit for a hung test, not a measure of speed: whole games run in real browsers.
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
}));
