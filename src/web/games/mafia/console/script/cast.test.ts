// The console with the further roles and customs.

import { expect, test } from "vitest";
import { narrator } from "../../../../../../test/support/narrator.ts";
import { ROLES } from "../../../../../games/mafia/roles/index.ts";
import { CHOSEN_ROLES } from "../../../../../games/mafia/rules.ts";

/** Twelve players with these roles and three of the pack, and no other power. */
function tableWith(roles, switches = {}, options = {}) {
  const counts = Object.fromEntries(roles.map((role) => [role, ROLES[role].fellowship ? 2 : 1]));
  return narrator(
    { mafia: 3, roles: { detective: 0, healer: 0, ...counts }, ...switches },
    options,
  );
}

const keysOf = (seen) => seen.map(({ id }) => id.split("/").slice(2).join("/"));

test("real cards for langrensha: the roles that never wake are learnt before the first call", () => {
  const { seen, until, seatOf, view } = narrator("langrensha", { way: "cards" });
  until(/dusk/);
  seen.length = 0;
  until(/night\/1\/dawn/);
  expect(keysOf(seen).filter((key) => !key.startsWith("answer"))).toEqual([
    ...["dusk", "who/hunter", "who/idiot", "who/mafia", "kill", "who/detective"],
    ...[`investigate/${seatOf("detective")}`, "close/midnight", "who/witch"],
    expect.stringMatching(/save/),
    expect.stringMatching(/poison/),
  ]);
  expect(view().phase).toBe("deal");
});

test.each(CHOSEN_ROLES)("the table cannot hear whether the %s is still alive (M17)", (role) => {
  function heard(gone) {
    const table = tableWith(["detective", role], { reveal: "none", start: "day" });
    table.until(/talk/);
    table.play({ type: "remove", target: gone(table) }, { type: "verdict", target: 10 });
    table.until(/dusk/);
    table.seen.length = 0;
    for (let { cue } = table.place(); cue.time === "night"; { cue } = table.place()) {
      const { seats = [], least } = cue.ask;
      table.answer(...(least ? seats.filter((seat) => seat < 11).slice(-least) : [0]));
    }
    return table.seen.flatMap(({ say }) => say);
  }
  const lines = heard(() => 11);
  expect(lines.length).toBeGreaterThan(3);
  expect(lines.join(" ")).not.toMatch(/P\d/);
  expect(heard(({ seatOf }) => seatOf(role))).toEqual(lines);
});

test.each([
  ["both", "poison", [10]],
  ["one", "idle/poison", []],
])("with potions: %s, a witch who saves is still asked about poison (C6)", (potions, key, dead) => {
  const { until, answer, place, seatOf, view } = tableWith(["witch"], { potions });
  until(/kill/);
  answer(11);
  expect(until(/save/)).toMatchObject({
    aside: expect.stringMatching(/^Point at P11/),
    ask: { seats: [11] },
  });
  answer(11);
  expect(place().cue).toMatchObject({
    id: `night/1/${key}/${seatOf("witch")}`,
    say: ["Will you poison anyone?"],
  });
  answer(dead[0] ?? 0);
  until(/talk/);
  expect(view().players.flatMap(({ alive }, seat) => (alive ? [] : seat))).toEqual(dead);
});

test("a witch who has spent her healing potion is not shown the victim", () => {
  const { until, answer, play } = tableWith(["witch"]);
  until(/kill/);
  answer(11);
  until(/save/);
  answer(11);
  answer();
  until(/talk/);
  play({ type: "verdict", target: null });
  expect(until(/2\/idle\/save/)).toMatchObject({
    aside: expect.stringMatching(/^Point at nobody/),
    show: { type: "picture" },
  });
});

test("the pack may pass where the rules let it (C5)", () => {
  expect(tableWith([]).until(/kill/).ask.none).toBeUndefined();
  const { until, answer, place } = tableWith([], { prey: "anyone" });
  until(/kill/);
  answer();
  expect(place().cue.title).toBe("Nobody dies tonight");
});

test("lovers are tapped in any order, and woken when dusk is over (C12)", () => {
  const { until, answer } = tableWith(["cupid"]);
  until(/link/);
  answer(9, 5);
  expect(until(/lovers/).show).toEqual({ type: "players", seats: [5, 9] });
});

test("a death that hangs on who carries the attack is not promised (C5)", () => {
  const { until, answer, place } = tableWith(["jailer"]);
  until(/jail/);
  answer(0);
  until(/kill/);
  answer(11);
  expect(place().cue.title).toBe("P11 may die tonight");
});

test("a convert is told before the table wakes, and shown the pack (C11)", () => {
  const { until, answer, seatOf, place } = tableWith(["cursed"]);
  until(/kill/);
  answer(seatOf("cursed"));
  expect(until(/became/)).toMatchObject({
    show: { role: "mafia" },
    aside: expect.stringContaining("P0, P1 and P2"),
  });
  answer(0);
  expect(place().cue.say.slice(0, 2)).toEqual([
    "If your eyes are open, close them.",
    "Everyone, open your eyes.",
  ]);
});

test("a held dawn keeps its dead and its results until the election is over (C16)", () => {
  const { until, answer, press, place, seen, seatOf } = tableWith(["tracker"], {
    captain: "double",
    election: "before-dawn",
  });
  until(/kill/);
  answer(11);
  answer(10);
  expect(until(/election/).say[0]).toBe("Everyone, open your eyes.");
  press("Ask for candidates");
  answer(11);
  expect(place().cue.aside).toContain("the night's dead are shown");
  answer(0);
  seen.length = 0;
  const next = until(/bequeath/);
  expect(seen.map(({ id }) => id)).toEqual([
    "news/elected/11",
    "news/killed/11",
    `dawn/1/answer/${seatOf("tracker")}`,
  ]);
  expect(seen[2].say[0]).toBe("Everyone, close your eyes.");
  expect(next.say).toContain("Everyone, open your eyes.");
});

test("an election after the dawn does not wake the table a second time", () => {
  const { until, seen } = tableWith([], { captain: "double" });
  until(/kill/);
  const { say } = until(/election/);
  const heard = [...seen.flatMap((cue) => cue.say ?? []), ...say];
  const night = heard.slice(heard.lastIndexOf("Everyone, close your eyes."));
  expect(night.filter((line) => line === "Everyone, open your eyes.")).toHaveLength(1);
});

test("the candidates are named once, before the first of them speaks", () => {
  const { until, answer, press, place } = tableWith([], { captain: "double", start: "day" });
  until(/standing/);
  answer(5, 6, 7);
  press("Make it final");
  expect(place().cue.say).toEqual([
    expect.stringMatching(/^The candidates are P5, P6,? and P7/),
    "P5, why should it be you?",
  ]);
  press("Next speaker");
  expect(place().cue.say).toEqual(["P6, why should it be you?"]);
});

test.each([
  [[3, 4], 6],
  [[3, 3], null],
])("an election that ties is held once more, and %j then elects %s", (hands, captain) => {
  const { until, answer, press, view } = tableWith([], { captain: "double", start: "day" });
  until(/standing/);
  answer(5, 6, 7);
  expect(until(/hands\/first/).ask.most).toBe(9);
  for (const count of [4, 4, 1]) answer(count);
  until(/hands\/again/);
  for (const count of hands) answer(count);
  press("Go on without them");
  press("Make it final");
  expect(view()).toMatchObject({ phase: "discuss", captain });
});

/** The first day, with P11 as captain. */
function dayWith(roles, switches) {
  const table = tableWith(roles, { captain: "one-and-a-half", start: "day", ...switches });
  table.until(/election/);
  table.play({ type: "appoint", target: 11 });
  table.until(/day\/1/);
  return table;
}

test("a captain's hand and a shown mayor's count for more (C16)", () => {
  const { answer, press, place, seatOf } = dayWith(["mayor"], { abstain: false });
  press("Someone shows a card");
  answer(seatOf("mayor"));
  press("Make it final");
  press("Count hands");
  for (const given of [[0, 1], [6], [6], [1], [0]]) answer(...given);
  expect(place().cue).toMatchObject({
    title: "P1 is voted out",
    show: { totals: [{ votes: 6.5 }, { votes: 7 }] },
  });
});

test("in a runoff the tied speak and do not vote, and ignored passes are not asked for (C21, C22)", () => {
  const { answer, press, until, seen } = dayWith([], {
    runoff: true,
    passes: "ignored",
    selfVote: true,
  });
  press("Count hands");
  answer(1, 0);
  expect(until(/hands/).ask.most).toBe(12);
  seen.length = 0;
  for (const given of [[6], [6], []]) answer(...given);
  expect(until(/hands\/1/).ask.most).toBe(10);
  expect(seen.map(({ id }) => id.replace("day/1/discuss/0/", ""))).toEqual([
    "hands/0/1",
    "hands/0/0",
    "weight/0/11",
    "tied/0",
    "runoff/0/0",
    "runoff/0/1",
  ]);
});

test("a spared idiot is never offered for trial again (C18)", () => {
  const { play, until, seatOf, seen } = dayWith(["idiot"]);
  play({ type: "verdict", target: seatOf("idiot") });
  until(/kill/);
  expect(seen.map(({ id }) => id)).toContain(`news/pardoned/${seatOf("idiot")}`);
  expect(until(/2.*accused/).ask.seats).not.toContain(seatOf("idiot"));
});

test("speeches go on after a lost duel, and undo steps back through them (C17, C19)", () => {
  const { answer, press, place, until, undo, seatOf, view } = dayWith(["knight"], {
    speeches: true,
  });
  press("Start with P10");
  press("Next speaker");
  undo();
  expect(place().cue.title).toBe("P10 is speaking");
  press("Someone duels");
  answer(9);
  expect(place().cue.title).toBe("P9's card cannot do that");
  undo();
  answer(seatOf("knight"));
  answer(9);
  expect(view().players[seatOf("knight")].alive).toBe(true);
  press("Make it final");
  expect(until(/turn/).ask.buttons.map(({ label }) => label)).toEqual([
    "Next speaker",
    "Skip to the vote",
  ]);
});

test("undo takes back each death's news before the dawn that brought them", () => {
  const { until, answer, undo, place, view } = tableWith(["serial-killer"]);
  until(/kill/);
  answer(10);
  answer(11);
  until(/talk/);
  const back = ["news/killed/11", "news/killed/10", "night/1/dawn"].map((id) => {
    undo();
    return place().cue.id === id;
  });
  expect(back).toEqual([true, true, true]);
  expect(view().phase).toBe("night");
});

test("a poisoned hunter is offered no shot, and the narrator is told why (C13)", () => {
  const { until, answer, seatOf } = tableWith(["hunter", "witch"], { lastShot: "not-poisoned" });
  until(/save/);
  answer();
  answer(seatOf("hunter"));
  expect(until(/^last/)).toMatchObject({
    aside: expect.stringContaining("cannot shoot"),
    ask: { buttons: [{ label: "Next" }] },
  });
});

test("a first one out who is the hunter shoots before the deal is known", () => {
  const table = tableWith(["hunter", "witch"], { start: "day" }, { way: "first-out" });
  const { until, answer, press, seatOf, view, deal } = table;
  until(/first-out\/day/);
  answer(seatOf("hunter"));
  until(/^last/);
  press("They shoot");
  answer(1);
  until(/cards\/card\/1/);
  until(/talk/);
  expect(view().events).toContainEqual(expect.objectContaining({ type: "shot", seat: 1 }));
  expect(view().players.map(({ role }) => role)).toEqual(deal);
});

test("shoulders are tapped three times at most, in as many walks as the deck needs", () => {
  const { until, seen } = narrator("langrensha");
  until(/dusk/);
  expect(seen.flatMap(({ show }) => (show.type === "shoulders" ? [show.roles] : []))).toEqual([
    ["mafia", "detective", "witch"],
    ["hunter", "idiot"],
  ]);
});
