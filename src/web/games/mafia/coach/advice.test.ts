import { describe, expect, test } from "vitest";
import { learnerAt } from "../../../../../test/support/coach.ts";
import { tableOf } from "../../../../../test/support/mafia.ts";
import { diceFrom } from "../../../../engine/dice.ts";
import { openMatch, viewOf } from "../../../../engine/match.ts";
import { mafia } from "../../../../games/mafia/index.ts";
import { lessonFor, playersToLearn } from "../../../../games/mafia/lesson.ts";
import { TIMED_PHASES } from "../../../../games/mafia/phases.ts";
import { presets } from "../../../../games/mafia/presets.ts";
import { ROLE_IDS } from "../../../../games/mafia/rules.ts";
import { playOut } from "../../../../games/simulate.ts";
import { LANGUAGES } from "../../../../text/language.ts";
import { coachText } from "../../../../text/messages/coach.ts";
import { adviceFor, tipFor } from "./advice.ts";
import { promptFor } from "./prompt.ts";

const advice = (table, seat) => adviceFor(learnerAt(table.view(seat))).join(" ");

/** Every view that any seat has at the opening of a step, in a game of bots. */
function viewsOf({ rules, players }, seed) {
  const names = Array.from({ length: players }, (_, seat) => `P${seat}`);
  const views = [];
  const seen = new Set();
  const opened = openMatch(mafia, { revision: mafia.revision, rules, players: names, seed });
  const ended = playOut(opened, (view, seat) => {
    if (!seen.has(`${view.step} ${seat}`)) views.push(view);
    seen.add(`${view.step} ${seat}`);
    return mafia.bot("sharp", view, diceFrom(`${seed}/${seat}`));
  });
  return [...views, ...names.map((_, seat) => viewOf(ended, seat))];
}

function expectLines(view, language) {
  const learner = learnerAt(view, language);
  const where = `${learner.role} in ${view.phase}`;
  const lines = adviceFor(learner);
  expect(lines.length, where).toBeGreaterThan(0);
  const said = [promptFor(learner) ?? "", ...lines].join(" ");
  expect(said, where).not.toMatch(/undefined|null|[{}]|phones? down/i);
  expect(/\p{Script=Han}/u.test(said), where).toBe(["zh", "ja"].includes(language));
}

describe.each(LANGUAGES)("in %s", (language) => {
  test("every role has a line at every step, alive or dead, in its own turn or another's", () => {
    const view = tableOf("MMDHTTTTT").view(4);
    for (const role of ROLE_IDS) {
      for (const phase of ["deal", ...TIMED_PHASES, "over"]) {
        for (const alive of [true, false]) {
          const players = view.players.with(4, { name: "Ann", alive, role });
          for (const speaker of [4, 5]) expectLines({ ...view, phase, players, speaker }, language);
        }
      }
    }
  });

  test("every role has two tips of its own, and a new role is not left without", () => {
    const learner = learnerAt(tableOf("MDHTT").view(4), language);
    const tips = ROLE_IDS.flatMap((role) =>
      ["plan", "day"].map((kind) => tipFor({ ...learner, role }, kind)),
    );
    expect(new Set(tips).size).toBe(ROLE_IDS.length * 2);
    expect(tips).not.toContain(coachText[language].anyRole.town);
    expect(tipFor({ ...learner, role: "baker" }, "plan")).toBe(coachText[language].anyRole.town);
  });
});

test.each(ROLE_IDS)("a whole game at the table for %s is coached in every language", (role) => {
  const all = Object.values(presets);
  const rules = all[ROLE_IDS.indexOf(role) % all.length];
  const views = viewsOf(lessonFor({ rules, players: playersToLearn(rules) }, role), role);
  expect(views.map((view) => view.players[view.you].role)).toContain(role);
  for (const view of views) for (const language of LANGUAGES) expectLines(view, language);
});

const started = (letters, switches) => tableOf(letters, switches).advance();

test("a guilty finding is to be told, and once told, pressed", () => {
  const table = started("MMDTTTTTT").act(2, "investigate", 0).night(8);
  expect(advice(table, 2)).toContain("M0 is guilty. Tell the table today");
  expect(advice(table, 3)).not.toContain("M0");
  table.act(2, "report", 0, { side: "mafia" });
  expect(advice(table, 2)).toContain("M0 is guilty. Accuse them");
  expect(advice(table, 3)).toContain("D2 says that a check found M0 guilty");
  expect(advice(table, 0)).toContain("claim to be a Detective yourself");
  expect(advice(table, 1)).toContain("D2 has named your partner, M0");
  table.act(0, "claim", undefined, { role: "detective" });
  expect(advice(table, 0)).toContain("keep to your story, and accuse them");
  table.act(0, "report", 2, { side: "mafia" });
  expect(advice(table, 0)).not.toContain("keep to your story, and accuse them");
});

test("one innocent finding is to be kept, until the vote turns against that player", () => {
  const table = started("MMDTTTTTT").act(2, "investigate", 3).night(8);
  expect(advice(table, 2)).toContain("nothing against T3. That is too little");
  table.advance().act(4, "vote", 5);
  expect(advice(table, 2)).not.toContain("Say so now");
  table.act(5, "vote", 3).act(6, "vote", 3);
  expect(advice(table, 2)).toContain("T3 has the most votes");
});

test("an accusation is met according to what the role wants, until it is answered", () => {
  const table = started("MM jester TTTTTT").night(8);
  table.act(4, "accuse", 3).act(4, "accuse", 2).act(4, "accuse", 0);
  expect(advice(table, 3)).toContain("T4 suspects you. Deny it, but also accuse");
  expect(advice(table, 2)).toContain("T4 suspects you. Good!");
  expect(advice(table, 0)).toContain("T4 suspects you. Answer as an innocent would");
  table.act(3, "accuse", 4);
  expect(advice(table, 3)).not.toContain("suspects you");
});

test("the only detective is told first of a false check, and never to follow it", () => {
  const table = started("MMDTTTTTT").act(2, "investigate", 3).night(8);
  table.act(0, "report", 3, { side: "mafia" });
  expect(advice(table, 2)).toMatch(/^M0 claims your card/);
  expect(advice(table, 2)).not.toMatch(/follow it|too little/);
  expect(advice(table, 4)).toContain("M0 says that a check found T3 guilty");
  table.advance();
  expect(advice(table, 2)).toMatch(/^M0 claims your card/);
});

test.each(["MMDDTTTTT", "MMD tracker TTTTT"])("another's check may be true in %s", (deck) => {
  const table = started(deck).night(8).act(3, "report", 0, { side: "mafia" });
  expect(advice(table, 2)).toContain("says that a check found M0 guilty");
});

test("a false claim is a lie to the card's holder, and a quarrel to the rest", () => {
  const table = started("MMDTTTTTT").night(8).act(0, "claim", undefined, { role: "detective" });
  expect(advice(table, 2)).toContain("M0 claims your card");
  expect(advice(table, 3)).toContain("M0 claims to be a Detective. If nobody disputes it");
  table.act(2, "claim", undefined, { role: "detective" });
  expect(advice(table, 3)).toContain("M0 and D2 each claim");
  expect(advice(table, 1)).toContain("Your partner M0 claims");
  expect(advice(table, 2)).not.toMatch(/claim your role/i);
});

test("where claims are forbidden it never advises one", () => {
  for (const view of viewsOf({ rules: presets["midnight-crew"], players: 10 }, "quiet")) {
    expect(adviceFor(learnerAt(view)).join(" ")).not.toMatch(/\bClaim|claim your role/);
  }
});

test("it says the same in two games that differ only in what the learner cannot know", () => {
  const [one, other] = ["TMMDHTTTT", "TTTTTMMDH"].map((letters) => {
    const table = tableOf(letters).advance().night(3).act(1, "accuse", 0);
    return advice(table, 0).replace(/[A-Z](\d)/g, "$1");
  });
  expect(one).toContain("1 suspects you");
  expect(other).toBe(one);
});
