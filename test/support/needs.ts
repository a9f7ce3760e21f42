import { describe, test } from "vitest";

/** Where something is missing, its tests say that they were skipped, and in CI they fail. */
export function describeWith(needed: string, isThere: boolean, title: string, body: () => void) {
  if (isThere) return describe(title, body);
  const message = `${needed} is not installed`;
  if (!process.env.CI) process.stderr.write(`Skipped "${title}": ${message}.\n`);
  test(title, (context) => {
    if (process.env.CI) throw new Error(`${message}, and CI must have it.`);
    context.skip(message);
  });
}
