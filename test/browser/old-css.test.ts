// The CSS that is shipped holds nothing that the oldest browsers lack. It needs a build, and no
// browser.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { describeFault, faultsIn } from "../../scripts/css/faults.js";
import { inlineStylesOf, stylesOfDrawing } from "../../scripts/css/inline.js";

function filesIn(folder: string, pattern: RegExp) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, text: readFileSync(join(folder, name), "utf8") }));
  expect(files.length, `files in ${folder}`).toBeGreaterThan(0);
  return files;
}

const described = (name: string, css: string, options = {}) =>
  faultsIn(css, options).map((fault) => describeFault(name, fault));
const featuresIn = (css: string, options = {}) =>
  faultsIn(css, options).map(({ feature }) => feature);

describe("the oldest browsers have all the CSS", () => {
  test.for(["dist/web", "dist/site"])("in %s", (folder) => {
    const sheets = filesIn(folder, /\.css$/);
    expect(sheets.flatMap(({ name, text }) => described(name, text))).toEqual([]);
  });

  test("in the drawings", () => {
    const drawings = filesIn("src/web", /\.svg$/);
    expect(drawings.flatMap(({ name, text }) => described(name, stylesOfDrawing(text)))).toEqual(
      [],
    );
  });

  test("that components set themselves", () => {
    const faults = filesIn("src/web", /(?<!\.test)\.tsx?$/)
      .filter(({ text }) => text.includes("style"))
      .flatMap(({ name, text }) =>
        inlineStylesOf(name, text).flatMap((css) => described(name, css, { isInline: true })),
      );
    expect(faults).toEqual([]);
  });
});

// Without `:where()`, only their place lets a component's class win over `.stack` or `.art`.
test.for(["dist/web", "dist/site"])("the base styles come first in %s", (folder) => {
  const [, first] = readFileSync(join(folder, "index.html"), "utf8").match(/href="([^"]+\.css)"/);
  const css = readFileSync(join(folder, first), "utf8");
  expect(css).toMatch(/^@font-face/);
  for (const name of [".art{", ".stack{"]) {
    expect(css.slice(0, css.indexOf(".sr-only{"))).toContain(name);
  }
});

describe("the check", () => {
  test.for([
    ["a:has(b) { color: red }", ":has"],
    [":is(a, b) { color: red }", ":is"],
    [":where(a) { color: red }", ":where"],
    ["a:not(.b, .c) { color: red }", ":not(a, b)"],
    ["a:not(.b .c) { color: red }", ":not(a, b)"],
    ["a:nth-child(2 of .b) { color: red }", ":nth-child(of)"],
    ["a { & b { color: red } }", "&"],
    ["a { aspect-ratio: 1 }", "aspect-ratio"],
    ["a { rotate: 5deg }", "rotate"],
    ["a { transition: scale 1s }", "scale"],
    ["@keyframes a { from { translate: 0 1px } }", "translate"],
    ["a { height: 9dvh }", "dvh"],
    ["a { --size: max(1px, 9cqw) }", "cqw"],
    ["a { color: color-mix(in srgb, red, blue) }", "color-mix()"],
    ["a { color: rgb(from red r g b) }", "rgb()"],
    ["a { overflow: clip }", "overflow: clip"],
    ["a { justify-content: safe center }", "justify-content: safe"],
    ["a { display: flex; align-items: end }", "align-items: end"],
    ["a { user-select: none }", "user-select"],
    ["a { colour: red }", "colour"],
    ["@container (min-width: 1px) { a { color: red } }", "@container"],
    ["@layer a { a { color: red } }", "@layer"],
    ["@media (width >= 1px) { a { color: red } }", "@media (a < b)"],
    ["@media (scripting: none) { a { color: red } }", "@media (scripting)"],
    ["a { height: 9vh; height: calc(9dvh - var(--b)) }", "dvh"],
    ["@supports (height: 1dvh) { a { rotate: 5deg } }", "rotate"],
    ["@supports not (height: 1dvh) { a { height: 1dvh } }", "dvh"],
    ["@supports (height: 1dvh) { a { top: 0 } } a { height: 1dvh }", "dvh"],
  ])("refuses %s", ([css, feature]) => {
    expect(featuresIn(css)).toContain(feature);
  });

  test.for([
    "a { height: 9vh; height: 9dvh }",
    "@supports (height: 1svh) { a { --tall: 100svh } }",
    "a { -webkit-user-select: none; user-select: none }",
    "a { display: grid; align-items: end }",
    "a:not(.b):focus-visible { inset: 0; text-wrap: balance }",
  ])("allows %s", (css) => {
    expect(featuresIn(css)).toEqual([]);
  });

  test("names the line and the browsers, and leaves a source's prefixes to the build", () => {
    expect(described("a.css", "a { user-select: none }\nb:has(a) {}", { isSource: true })).toEqual([
      "a.css:2: :has is not in chrome 87, firefox 115",
    ]);
  });

  test("reads a component's styles and a drawing's", () => {
    const source = `
      const place = { aspectRatio: 1, height: \`\${tall}dvh\` };
      box.style.scale = "2";
      <a style={place}><b style={on ? { rotate } : undefined} /><i style="translate: 0" /></a>;`;
    const found = inlineStylesOf("a.tsx", source).flatMap((css) =>
      featuresIn(css, { isInline: true }),
    );
    expect(found.sort()).toEqual(["aspect-ratio", "dvh", "rotate", "scale", "translate"]);
    const svg = `<svg><style>g:has(g) {}</style><g style="rotate: 1deg"/></svg>`;
    expect(featuresIn(stylesOfDrawing(svg))).toEqual([":has", "rotate"]);
  });
});
