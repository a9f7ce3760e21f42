import { expect, test } from "vitest";
import { CardArt } from "./CardArt.tsx";
import { seatMark } from "./emblems.ts";
import { Moment } from "./Moment.tsx";
import { PresetArt } from "./PresetArt.tsx";
import { Scene } from "./Scene.tsx";

const words = (text) => text.split(/\s+/);
const cards = words("time location character event")
  .flatMap((category) => Array.from({ length: 8 }, (_, index) => `${category}-${index + 1}`))
  .concat(words("designate reverse pass exchange curse red black"))
  .map((card) => CardArt({ card }));
const presets = words(`killer-in-the-night werewolf mafia-vs-mob dorm-mafia midnight-crew classic
  simple-werewolf village langrensha jinro city masquerade reversal`).map((preset) =>
  PresetArt({ preset }),
);
const moments = words(`death quiet-night lynch no-lynch tie handshake badge ghost town-wins
  mafia-wins phones-down ballot trophy referee pass-device eyes-closed shot grief duel confession
  election speech pardon lovers-win alone-wins nobody-wins`)
  .map((kind) => Moment({ kind }))
  .concat(words("confession mafia-wins").map((kind) => Moment({ kind, theme: "village" })));
const scenes = words("night dawn day dusk")
  .flatMap((time) => [Scene({ time }), Scene({ time, theme: "werewolf" })])
  .concat(Scene({ time: "parlour" }));

test.each(Object.entries({ cards, presets, moments, scenes }))(
  "each of the %s has a drawing of its own",
  (_, pictures) => {
    const sources = pictures.map((picture) => picture.props.src);
    expect(sources).not.toContain(undefined);
    expect(new Set(sources).size).toBe(pictures.length);
  },
);

test("the boards of one game share its cover", () => {
  const coverOf = (preset) => PresetArt({ preset }).props.src;
  expect(coverOf("langrensha-9")).toBe(coverOf("langrensha"));
  expect(coverOf("langrensha-guard")).toBe(coverOf("langrensha"));
});

test("both village themes are set among cottages", () => {
  for (const theme of ["werewolf", "village"]) {
    expect(Scene({ time: "night", theme }).props.src).toContain("village-night");
  }
});

test("showing a card asks the network for nothing", () => {
  for (const picture of cards) expect(picture.props.src).toMatch(/^data:image\/svg/);
});

test("forty seats can be told apart without colour, and neighbours differ in colour too", () => {
  const marks = Array.from({ length: 40 }, (_, index) => seatMark(index));
  expect(new Set(marks.map((mark) => `${mark.outline} ${mark.inverted}`)).size).toBe(40);
  for (const [index, mark] of marks.entries()) {
    expect(mark.colour).not.toBe(seatMark(index + 1).colour);
  }
});
