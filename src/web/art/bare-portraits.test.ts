import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const folder = new URL("roles/", import.meta.url);
const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".svg"));

// Paper leaves out the ground, the rays and the frame by their places in the file.
test("every portrait is a ground, rays, a disc and its ring, the sitter and a frame", () => {
  expect(files.length).toBeGreaterThan(0);
  for (const file of files) {
    const svg = readFileSync(new URL(file, folder), "utf8");
    const parts = [...svg.matchAll(/^ {2}<(?!title|pattern)(\w+)/gm)].map(([, tag]) => tag);
    expect(parts.join(" "), file).toBe("path circle circle circle g path path path");
  }
});
