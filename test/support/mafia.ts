// A Mafia match for scenario tests. The deal is spelt a letter a seat: M, D, H or T. Any other
// role goes by its id between spaces, as in "MM witch hunter TTT". A list of ids does too.
import { expect } from "vitest";
import { inPack } from "../../src/games/mafia/roles/index.ts";
import { CHOSEN_ROLES } from "../../src/games/mafia/rules.ts";
import { startMatch } from "../../src/index.ts";

const ROLES = { M: "mafia", D: "detective", H: "healer", T: "townsperson" };

export const rolesOf = (letters) =>
  (Array.isArray(letters) ? letters : letters.split(" ")).flatMap((word) =>
    /^[MDHT]+$/.test(word) ? [...word].map((letter) => ROLES[letter]) : [word],
  );

/** Rules whose deck is this deal's. */
export function rulesFor(letters, switches) {
  const roles = rolesOf(letters);
  const count = (role) => roles.filter((each) => each === role).length;
  return {
    minPlayers: 3,
    mafia: roles.filter(inPack).length,
    roles: Object.fromEntries(CHOSEN_ROLES.map((role) => [role, count(role)])),
    ...switches,
  };
}

export function tableOf(letters, switches = {}, seed = "scenario") {
  const rules = rulesFor(letters, switches);
  const deal = rolesOf(letters);
  const players = deal.map((role, seat) => `${role[0].toUpperCase()}${seat}`);
  const match = startMatch({ rules, players, seed, deal });
  const views = () => [null, ...players.keys()].map((seat) => match.view(seat));
  const table = {
    ...match,
    views,
    phase: () => match.view().phase,
    living: () => [...players.keys()].filter((seat) => match.view().players[seat].alive),
    act(seat, type, target, extra = {}) {
      match.play({ seat, type, ...(target !== undefined && { target }), ...extra });
      return table;
    },
    /** `{voter: target}`; null passes. */
    votes(ballots) {
      for (const [seat, target] of Object.entries(ballots)) {
        if (target === null) table.act(Number(seat), "pass");
        else table.act(Number(seat), "vote", target);
      }
      return table;
    },
    advance(times = 1) {
      for (let time = 0; time < times; time++) match.play({ type: "advance" });
      return table;
    },
    verdict(target) {
      match.play({ type: "verdict", target });
      return table;
    },
    remove(...targets) {
      for (const target of targets) match.play({ type: "remove", target });
      return table;
    },
    /** A whole night: the first living mafia attacks, and a healer may answer. */
    night(victim, patient) {
      const living = (letter) => table.living().find((seat) => deal[seat] === ROLES[letter]);
      if (patient !== undefined) table.act(living("H"), "heal", patient);
      table.act(living("M"), "kill", victim);
      return table.phase() === "night" ? table.advance() : table;
    },
    /** A whole night, from `[seat, act, target, extra]`. Each is played in the watch that takes it. */
    picks(...picks) {
      const waiting = new Set(picks);
      const { round } = match.view();
      while (table.phase() === "night" && match.view().round === round) {
        const { step } = match.view();
        for (const pick of waiting) {
          if (match.view().step !== step || table.targets(pick[0], pick[1]).length === 0) continue;
          table.act(...pick);
          waiting.delete(pick);
        }
        if (match.view().step === step) table.advance();
      }
      expect([...waiting], "picks that no watch took").toEqual([]);
      return table;
    },
    /** Skips steps until a phase comes. */
    until(phase) {
      while (table.phase() !== phase) table.advance();
      return table;
    },
    dead: () => [...players.keys()].filter((seat) => !table.living().includes(seat)),
    /** The kinds of move that a seat is offered. */
    offers: (seat) => [...new Set(match.view(seat).moves.map((move) => move.type))],
    /** What a viewer knows of a seat. */
    sees: (viewer, seat) => match.view(viewer).players[seat],
    result: () => match.view().result,
    /** The public events of these types, as "type seat". */
    told: (...types) =>
      match
        .view()
        .events.filter(({ type }) => types.includes(type))
        .map(({ type, seat }) => `${type} ${seat}`),
    targets: (seat, type) =>
      match
        .view(seat)
        .moves.filter((move) => move.type === type)
        .map((move) => move.target),
    last: (type, seat) => match.view(seat).events.findLast((event) => event.type === type),
    /** The move is refused for this reason, and nobody's view changes. */
    refuses(reason, move) {
      const before = views();
      expect(() => match.play(move)).toThrow(
        expect.objectContaining({
          code: "illegal-move",
          reason: expect.objectContaining({ type: reason }),
        }),
      );
      expect(views()).toEqual(before);
    },
  };
  return table;
}

/** At the first night. */
export const nightOf = (letters, switches, seed) =>
  tableOf(letters, { start: "night", ...switches }, seed).advance();

/** At the first discussion. */
export const dayOf = (letters, switches, seed) =>
  tableOf(letters, { start: "day", ...switches }, seed).advance();

/** Past the first discussion: at the nominations, or the ballot if there are none. */
export const afterTalk = (letters, switches, seed) => dayOf(letters, switches, seed).advance();

/** What happens under each of some seeds, without repeats. */
export const outcomes = (run) =>
  [...new Set(Array.from({ length: 60 }, (_, seed) => run(`seed ${seed}`)))].sort();
