import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    // A limit for a hung test, not a measure of speed: whole games run in real browsers.
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
});
