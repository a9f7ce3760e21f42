// A night on one device that a removal, or a change of narrator, comes into.

import { describe, expect, test } from "vitest";
import { rolesOf, rulesFor } from "../../../../../test/support/mafia.ts";
import { diceFrom } from "../../../../engine/dice.ts";
import { openMatch, playMove, viewOf } from "../../../../engine/match.ts";
import { mafia } from "../../../../games/mafia/index.ts";
import { eventsOf, livingOf } from "../../../../games/mafia/reading.ts";
import { resolveRules } from "../../../../games/rules.ts";
import { DRAWN, placeIn } from "../console/script/cue.ts";
import { matchScript } from "../console/script/match.ts";
import { progressOnConsole, resumedOnConsole } from "../console/script/progress.ts";
import { prompterFor } from "../console/script/prompter.ts";
import { ownPick } from "../strip/answer.ts";
import { keysFor } from "../strip/taps.ts";
import { callsFor } from "./call-list.ts";
import { handshakeScript } from "./handshake.ts";
import { lapId, leavesToChance, nextInLap, tapInLap, watchEnding } from "./lap.ts";
import { heldPicks, ownView } from "./picks.ts";
import { progressOnDevice, resumedOnDevice } from "./progress.ts";
import { tapInCall } from "./woken.ts";

function deviceWith(cards, switches = {}) {
  const deal = typeof cards === "string" ? rolesOf(cards) : cards;
  const { rules } = resolveRules({ ...rulesFor(cards), ...switches });
  const players = deal.map((_, seat) => `P${seat}`);
  let match = openMatch(mafia, { rules, players, revision: 1, seed: "", deal });
  let notes = {};
  const view = (viewer = null) => viewOf(match, viewer);
  const night = () => ({ secrets: view("narrator"), viewOf: view, notes });
  const prompter = () => prompterFor(view(), { language: "en", seed: "", phones: [], notes });
  const play = (...moves) => (match = moves.reduce(playMove, match));
  function keep({ notes: added, move }) {
    notes = { ...notes, ...added };
    if (move) play(move);
  }
  const note = (id, ...answer) => keep({ notes: { [id]: answer } });
  const callsLeft = () => callsFor(prompter(), view(), {}).filter(({ id }) => !notes[id]);
  const cue = () => placeIn(matchScript(prompter(), night().secrets, false), notes).cue;
  play({ type: "advance" });
  return {
    view,
    night,
    play,
    keep,
    note,
    cue,
    answer: (...given) => note(cue().id, ...given),
    handshake: () => placeIn(handshakeScript(prompter(), view(), night().secrets), notes),
    toCall: () => callsLeft().flatMap(({ isOpen, woken }) => (isOpen ? woken.role : [])),
    /** The next role wakes, taps, and sleeps. */
    wake(...keys) {
      const [open, shut] = callsLeft();
      for (const key of keys) keep(tapInCall(night(), open.woken.role, key));
      for (const { id } of [open, shut]) note(id, 0);
    },
    /** The next players each tap once, and pass it on. */
    pass(...keys) {
      for (const key of keys) {
        const seat = nextInLap(view(), notes);
        keep(tapInLap(night(), seat, key));
        note(lapId(view(), seat), 0);
      }
    },
    handOver(way) {
      notes = resumedOnConsole(prompter(), night().secrets, progressOnDevice(night(), way));
    },
    handBack() {
      const resumed = resumedOnDevice(night(), progressOnConsole(prompter(), night().secrets));
      play(...resumed.moves);
      notes = resumed.notes;
    },
    dawn() {
      play(...watchEnding(night()));
      return eventsOf(view().events, "killed").map(({ seat }) => seat);
    },
  };
}

describe("when a player is taken out before dawn", () => {
  test.each([3, 4, 5])("every role is called again, whoever had picked P%i", (gone) => {
    const device = deviceWith("MDHTTTT");
    for (const key of [3, 4, 0]) device.wake(key);
    device.play({ type: "remove", target: gone });
    expect(device.toCall()).toEqual(["mafia", "healer", "detective"]);
    device.wake(6);
    device.wake();
    device.wake(2);
    expect(device.view(1).findings).toMatchObject([{ target: 0 }]);
    expect(heldPicks(device.night()).some(({ act }) => act === "heal")).toBe(gone !== 4);
    expect(device.dawn()).toEqual([6]);
  });

  test("the device goes round again, and the mafia's new pick is the victim", () => {
    const device = deviceWith("MMDHTTT");
    device.pass(4, 4, 0, 3, 0, 0, 0);
    device.play({ type: "remove", target: 4 });
    expect(nextInLap(device.view(), device.night().notes)).toBe(0);
    device.pass(6, 6, 1, 3, 0, 0);
    expect(device.dawn()).toEqual([6]);
  });

  test("an apprentice's suspicion does not become a look", () => {
    const device = deviceWith(["apprentice", "mafia", "detective", ...rolesOf("TTT")]);
    device.pass(1);
    device.play({ type: "remove", target: 2 });
    expect(heldPicks(device.night())).toEqual([]);
  });
});

test("the last of the pack is told when their pick leaves the victim to chance", () => {
  const device = deviceWith("MMTTTTT");
  device.pass(4, 5);
  expect(livingOf(device.view()).filter((seat) => leavesToChance(device.night(), seat))).toEqual([
    1,
  ]);
  device.keep(tapInLap(device.night(), 1, 4));
  expect(leavesToChance(device.night(), 1)).toBe(false);
});

test("a tie that a lap leaves among the pack is noted as drawn, for them alone", () => {
  const device = deviceWith("MMTTTTT", { ghosts: "blind" });
  device.pass(4, 5, 0, 0, 0, 0, 0);
  expect([[4], [5]]).toContainEqual(device.dawn());
  expect(device.view(1).lapses).toEqual([{ type: "drawn", round: 1, wereSplit: true }]);
  expect([null, 2, 3, 4, 5, 6].flatMap((seat) => device.view(seat).lapses ?? [])).toEqual([]);
});

describe("when the narrating changes hands in the night", () => {
  test("a look at a player who has since left is still the only one", () => {
    const device = deviceWith("MDHTTTT");
    device.handOver("middle");
    for (const given of [0, 3, 4, 6]) device.answer(given);
    device.play({ type: "remove", target: 6 });
    device.handBack();
    device.keep(tapInCall(device.night(), "detective", 0));
    expect(device.view(1).findings).toMatchObject([{ target: 6 }]);
  });

  test("a victim whom the console drew stays drawn, there and back again", () => {
    const device = deviceWith("MMHTTTT");
    device.handOver("middle");
    for (const given of [[0], [0], [5, DRAWN]]) device.answer(...given);
    device.handBack();
    expect(device.toCall()).toEqual(["healer"]);
    device.handOver("middle");
    device.handBack();
    expect(device.dawn()).toEqual([5]);
    expect(device.view(0).lapses).toContainEqual(expect.objectContaining({ type: "drawn" }));
  });

  test("a person goes on from the call that the device had come to, with no second look", () => {
    const device = deviceWith("MDHTTTT");
    device.wake(3);
    device.wake(4);
    device.keep(tapInCall(device.night(), "detective", 0));
    device.handOver("middle");
    expect(device.cue().id).toBe("night/1/dusk");
    device.answer(0);
    expect(device.cue().title).toBe("P0 is with the Mafia");
    device.answer(0);
    expect(device.cue().title).toBe("P3 dies tonight");
  });

  test("after half a lap every role is called, and the picks so far are ticked", () => {
    const device = deviceWith("HMTTTTD");
    device.pass(5, 4);
    device.handOver("pass");
    device.answer(0);
    expect(device.cue()).toMatchObject({ id: "night/1/kill", ask: { marked: [4] } });
    device.answer(4);
    expect(device.cue()).toMatchObject({ id: "night/1/heal/0", ask: { marked: [5] } });
  });

  test("the table cannot hear whether the mafia had had their turn", () => {
    const [early, late] = ["MMTTTTT", "TTTTTMM"].map((cards) => {
      const device = deviceWith(cards);
      device.pass(4, 4);
      device.handOver("pass");
      for (const _ of ["dusk", "meet"]) device.answer(0);
      return device.cue();
    });
    expect(early.ask.marked).not.toEqual(late.ask.marked);
    expect(early.say).toEqual(late.say);
  });

  test("a pack that was split is woken to agree", () => {
    const device = deviceWith("MMTTTTT");
    device.pass(4, 5, 0, 0, 0, 0, 0);
    device.handOver("pass");
    device.answer(0);
    expect(device.cue().ask.marked).toEqual([4, 5]);
    expect(device.cue().say.join(" ")).toContain("Mafia, open your eyes");
  });

  test("the device goes on from a person's call, and their detective has had a look", () => {
    const device = deviceWith("MDHTTTT");
    device.handOver("middle");
    for (const given of [0, 3, 4, 0]) device.answer(given);
    device.handBack();
    expect(device.toCall()).toEqual(["detective"]);
    device.wake(5);
    expect(device.view(1).findings).toMatchObject([{ target: 0 }]);
    expect(device.dawn()).toEqual([3]);
  });

  test("a pick that the person changed stays changed, there and back again", () => {
    const device = deviceWith("MTTTTHD");
    device.pass(3);
    device.handOver("pass");
    for (const given of [0, 4]) device.answer(given);
    device.handBack();
    expect(nextInLap(device.view(), device.night().notes)).toBe(1);
    device.handOver("pass");
    device.answer(0);
    expect(device.cue().ask.marked).toEqual([4]);
  });

  test.each(["a", "b", "c", "d", "e", "f"])("no pick of any watch is lost (seed %s)", (seed) => {
    const lot = diceFrom(seed)("test");
    const deal = "mafia cupid witch piper healer blocker vigilante tracker townsperson".split(" ");
    const device = deviceWith(deal);
    const picks = () =>
      livingOf(device.view()).map((seat) => ownPick(ownView(device.night(), seat)));
    while (device.view().phase === "night") {
      for (const seat of livingOf(device.view())) {
        const own = device.view(seat);
        // The pack agree.
        const move = own.moves.find(({ type }) => type === "kill") ?? lot.pick(own.moves);
        for (const key of keysFor(own, move)) {
          device.keep(tapInLap(device.night(), seat, key));
        }
        device.note(lapId(device.view(), seat), 0);
      }
      const before = picks();
      device.handOver("pass");
      device.answer(0);
      expect(device.cue().id).toMatch(/close\/|dawn$/);
      device.handBack();
      expect(picks()).toEqual(before);
      device.dawn();
    }
  });
});

describe("in the showdown", () => {
  /** All that the open screen shows, and the moves, if two players give these answers in secret. */
  function shaking(cards, answers) {
    const device = deviceWith(cards, { ending: "showdown" });
    device.play({ type: "remove", target: 4 });
    const shown = [];
    for (const given of [[0, 1], [0], ...answers.map((answer) => [answer]), [0], []]) {
      const { cue, trail } = device.handshake();
      const { moves } = cue.ask.buttons?.[given[0]] ?? {};
      if (moves) return device.play(...moves) && device.view().result;
      shown.push(
        cue.secretTo === undefined ? { cue, trail } : cue.ask.buttons.map((it) => it.label),
      );
      device.note(cue.id, ...given);
    }
    return shown;
  }

  test("two killers who say yes look like any two of whom one said no", () => {
    const killers = shaking("MMTTT", [0, 0]);
    expect(killers.at(-2)).toMatchObject({ cue: { title: "No handshake" }, trail: [] });
    expect(shaking("TTMMT", [0, 1])).toEqual(killers);
    expect(shaking("MTMTT", [1, 0])).toEqual(killers);
  });

  test("any other two who say yes end the game", () => {
    expect(shaking("TTMMT", [0, 0]).side).toBe("town");
    expect(shaking("MTMTT", [0, 0]).side).toBe("mafia");
  });
});
