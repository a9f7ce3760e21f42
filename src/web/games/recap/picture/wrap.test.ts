import fc from "fast-check";
import { expect, test } from "vitest";
import { wrap } from "./wrap.ts";

const lengthOf = (text) => [...new Intl.Segmenter().segment(text)].length;

/** In a face whose characters are all one wide. */
const lines = (width, ...spans) =>
  wrap(
    spans.map((span) => (typeof span === "string" ? { text: span } : span)),
    width,
    ({ text }) => lengthOf(text),
  ).map((runs) => runs.map(({ text }) => text).join(""));

test("keeps a name whole, and with its comma, unless no line can hold it", () => {
  const name = { text: "Mary Ann", isWhole: true };
  expect(lines(10, "It is ", name, ", at last")).toEqual(["It is", "Mary Ann,", "at last"]);
  expect(lines(6, name)).toEqual(["Mary", "Ann"]);
  expect(lines(3, "Wolfgang")).toEqual(["Wol", "fga", "ng"]);
});

test("breaks Chinese anywhere but before its punctuation", () => {
  expect(lines(4, "小明遇害，平安夜。")).toEqual(["小明遇", "害，平安", "夜。"]);
});

test("splits no emoji and no accent", () => {
  const characters = ["👩‍👩‍👧‍👦", "🇳🇿", "👍🏽", "e\u0301", "שָׁ"];
  expect(lines(1, characters.join(""))).toEqual(characters);
});

test("loses nothing, and overruns no line", () => {
  const unit = fc.constantFrom("a", "b", " ", "-", "，", "狼", "🦊", "ש", "“");
  const spans = fc.array(fc.record({ text: fc.string({ unit }), isWhole: fc.boolean() }));
  const property = fc.property(spans, fc.integer({ min: 1, max: 12 }), (all, width) => {
    const wrapped = lines(width, ...all);
    const whole = all.map(({ text }) => text).join("");
    expect(wrapped.join("").replaceAll(" ", "")).toBe(whole.replaceAll(" ", ""));
    for (const line of wrapped) expect(lengthOf(line.trimEnd())).toBeLessThanOrEqual(width);
  });
  fc.assert(property, { seed: 1 });
});
