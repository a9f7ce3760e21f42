import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "acorn";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/stamps.js";
import { temporaryFolder } from "../support/server.ts";
import { HARMLESS, TESTED_BY_DEPENDENCIES, TESTED_FOR } from "./allowed.ts";
import { faultsInBuilt } from "./built.ts";
import { faultsInSource } from "./source.ts";
import { isPartOf } from "./support.ts";

function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .map((name) => join(root, folder, name));
}

const read = (path: string) => readFileSync(path, "utf8");
const isAmong = (features: string[], feature: string) =>
  features.some((each) => isPartOf(feature, each));

describe("the oldest browsers have all that is used", () => {
  beforeAll(() => {
    execFileSync(process.execPath, [join(root, "scripts/ready.js"), "--web", "--site"]);
  }, 300_000);

  test("by the pages' and workers' source", () => {
    const faults = faultsInSource(filesIn("src/web", /(main\.tsx|\.worker\.ts)$/));
    const allowedIn = (file: string) => [...Object.keys(HARMLESS), ...(TESTED_FOR[file] ?? [])];
    const untested = faults.filter(({ file, feature }) => !isAmong(allowedIn(file), feature));
    expect(untested).toEqual([]);
  });

  test.for(["web", "site"])("by dist/%s", (build) => {
    const paths = filesIn(`dist/${build}`, /\.js$/);
    expect(paths.length).toBeGreaterThan(50);
    const faults = faultsInBuilt(Object.fromEntries(paths.map((path) => [path, read(path)])));
    const allowed = Object.values({ ...TESTED_FOR, ...TESTED_BY_DEPENDENCIES }).flat();
    // The fills test for everything that they touch, so only their syntax matters.
    const counts = ({ file, feature }) => !/fills-[^/]+$/.test(file) || feature === "syntax";
    expect(faults.filter(counts).filter(({ feature }) => !isAmong(allowed, feature))).toEqual([]);
  });

  test("and any browser can read the gate and the sentence behind it", () => {
    const paths = filesIn("dist/web", /(gate|too-old)-[\w-]+\.js$/);
    expect(paths).toHaveLength(2);
    for (const path of paths) expect(() => parse(read(path), { ecmaVersion: 5 })).not.toThrow();
  });
});

describe("the check", () => {
  test("finds in a built script what is lacking, and passes what is there or filled in", () => {
    const samples = {
      "/(?<!a)b/.test(e)": ["lookbehind"],
      "RegExp(`(?<=a)b`,`g`)": ["lookbehind"],
      "RegExp(`a`,`gd`)": ["/d"],
      "/[a&&b]/v": ["syntax"],
      "await e()": ["await outside a function"],
      "class e{static{}}": ["static {}"],
      "class e{#e;t(n){return #e in n}}": ["#field in"],
      "Object.groupBy(e,t)": ["Object.groupBy"],
      "self.requestIdleCallback(e)": ["requestIdleCallback"],
      "URL.canParse(e)": ["URL.canParse"],
      "navigator.userActivation.isActive": ["Navigator.userActivation"],
      "new CompressionStream(e)": ["CompressionStream"],
      "e.isWellFormed()": ["String.isWellFormed"],
      "e.isSubsetOf(t)": ["Set.isSubsetOf"],
      "e.toSorted().at(-1)??reportError(structuredClone(/(?<name>a)/u))": [],
      "class e{#e=1;take(){}};new e().take()": [],
    };
    const found = faultsInBuilt(
      Object.fromEntries(Object.keys(samples).map((code) => [code, code])),
    );
    for (const [code, features] of Object.entries(samples)) {
      const named = found.filter(({ file }) => file === code).map(({ feature }) => feature);
      expect.soft(named, code).toEqual(features);
    }
  });

  test("finds in the source what only its types give away", () => {
    const folder = temporaryFolder();
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const sample = `
      declare const pen: CanvasRenderingContext2D, form: HTMLFormElement, signal: AbortSignal;
      pen.roundRect(0, 0, 1, 1);
      form.requestSubmit();
      const { reason } = signal;
      addEventListener("click", () => {}, { once: true, signal });
      new Uint8Array(1).at(0);
      AbortSignal.timeout(1);
      <div inert hidden />;
      try { /(?<=a)b/.test("") } catch {}
      [1].toReversed().findLast(reportError);
      ({ roundRect() {} }).roundRect();`;
    writeFileSync(join(folder, "sample.tsx"), sample);
    const faults = faultsInSource([join(folder, "sample.tsx")]);
    expect(faults.map(({ feature }) => feature)).toEqual([
      "CanvasRenderingContext2D.roundRect",
      "HTMLFormElement.requestSubmit",
      "AbortSignal.reason",
      "EventTarget.addEventListener.signal",
      "TypedArray.at",
      "AbortSignal.timeout",
      "HTMLElement.inert",
      "lookbehind",
    ]);
    expect(faults[1].lackedBy).toEqual(["ios 15.4", "safari 15.4"]);
  });
});
