import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    // Many tests wait on a browser or a server, so even two cores have room for two at once.
    maxWorkers: Math.max(2, availableParallelism() >> 1),
    // A limit for a hung test, not a measure of speed: whole games run in real browsers.
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
});
