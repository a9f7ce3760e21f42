import { expect, it } from "vitest";
import { dayOf, nightOf } from "../../test/support/mafia.ts";
import { explainInPublic } from "./discreet.ts";
import { LANGUAGES } from "./language.ts";

function refusalOf(table, move, language = "en") {
  try {
    table.play(move);
  } catch (error) {
    return explainInPublic(error.reason, language);
  }
  throw new Error("The move was allowed");
}

const showdown = () => dayOf("MMTTT", { ending: "showdown" }).verdict(4).act(1, "shake", 0);
const night = () => nightOf("MMDHTTT", { selfHeal: false }).act(2, "investigate", 0);

it.each(LANGUAGES)("a screen words every role's refusal alike, in %s", (language) => {
  const refused = [
    [night(), { seat: 4, type: "suspect", target: 4 }],
    [night(), { seat: 4, type: "pass" }],
    [night(), { seat: 0, type: "kill", target: 1 }],
    [night(), { seat: 0, type: "suspect", target: 4 }],
    [night(), { seat: 2, type: "investigate", target: 1 }],
    [night(), { seat: 3, type: "heal", target: 3 }],
    [dayOf("MTTTT"), { seat: 0, type: "kill", target: 1 }],
    [dayOf("MTTTT"), { seat: 1, type: "duel", target: 0 }],
    [dayOf("MTTTT"), { seat: 1, type: "show" }],
    [dayOf("MTTTT", { confess: true }), { seat: 1, type: "confess" }],
    [dayOf("M hunter TTTT", { reveal: "none" }).verdict(2), { seat: 2, type: "shoot", target: 0 }],
    [showdown(), { seat: 0, type: "shake", target: 1 }],
    [showdown(), { seat: 2, type: "shake", target: 2 }],
    [showdown(), { seat: 2, type: "pass" }],
  ];
  const words = new Set(refused.map(([table, move]) => refusalOf(table, move, language)));
  expect(words.size).toBe(1);
});

it("a refusal that rests on what all know keeps its reason", () => {
  const day = dayOf("MTTTT").advance();
  expect(refusalOf(day, { seat: 0, type: "vote", target: 0 })).toMatch(/other than yourself/);
  expect(refusalOf(night().remove(6), { type: "remove", target: 6 })).toMatch(/already out/);
});

it("a program is still told why", () => {
  expect(() => showdown().act(0, "shake", 1)).toThrow(/partner/);
});
