// Opponents with styles of their own, which share no reasoning with the sharp bots.
import type { Dice } from "../../src/engine/dice.ts";
import { randomBot } from "../../src/games/mafia/bots/random.ts";
import type { MafiaMove } from "../../src/games/mafia/moves.ts";
import type { MafiaView } from "../../src/games/mafia/parts.ts";

export type Player = (view: MafiaView, dice: Dice) => MafiaMove | null;

type Score = (seat: number) => number;

/** Plays as the random bot does, but aims its one move of these types at the highest score. */
function aiming(view: MafiaView, dice: Dice, types: string[], score: Score): MafiaMove | null {
  const move = randomBot(view, dice);
  if (!move || !types.includes(move.type)) return move;
  const aimed = view.moves.flatMap((each) =>
    each.type === move.type && "target" in each ? [{ each, score: score(each.target ?? 0) }] : [],
  );
  const shuffled = dice(`aim/${view.you}/${view.step}`).shuffle(aimed);
  return shuffled.sort((a, b) => b.score - a.score)[0]?.each ?? move;
}

const BY_DAY = ["nominate", "vote"];

const isPartner = (view: MafiaView, seat: number) => view.players[seat]?.role === "mafia";
const backers = (view: MafiaView, seat: number) =>
  view.players.filter(({ vote, nominee }) => (vote ?? nominee) === seat);
const claimants = (view: MafiaView) =>
  view.events.flatMap((event) =>
    (event.type === "claimed" || event.type === "showed") && event.role === "detective"
      ? [event.seat]
      : [],
  );
const reports = (view: MafiaView) => view.events.filter((event) => event.type === "reported");

/** The first to pick goes for a claimed detective, and the rest follow. */
function hunting(view: MafiaView, dice: Dice): MafiaMove | null {
  const isFirst = view.players.every(({ pick }) => pick === undefined);
  const score = (seat: number) => Number(claimants(view).includes(seat));
  return aiming(view, dice, isFirst ? ["kill"] : [], score);
}

/** Mafia who never vote for each other, and all vote as the first of them did. */
export const bloc: Player = (view, dice) => {
  if (view.phase === "night") return hunting(view, dice);
  return aiming(view, dice, BY_DAY, (seat) =>
    isPartner(view, seat) ? -1 : backers(view, seat).filter(({ role }) => role === "mafia").length,
  );
};

/** Mafia who join the biggest crowd, even against a partner. */
export const bandwagon: Player = (view, dice) => {
  if (view.phase === "night") return hunting(view, dice);
  return aiming(view, dice, BY_DAY, (seat) => backers(view, seat).length);
};

/** Mafia who all claim detective at once, accuse a townsperson a round, and vote as a bloc. */
export const impostor: Player = (view, dice) => {
  const { you: seat, players, round, talkLeft } = view;
  if (seat === null || talkLeft === 0) return bloc(view, dice);
  if (!claimants(view).includes(seat)) return { seat, type: "claim", role: "detective" };
  const accused = reports(view).flatMap((report) => (report.seat === seat ? [report.target] : []));
  const town = players.flatMap(({ alive }, other) =>
    alive && !isPartner(view, other) && !accused.includes(other) ? [other] : [],
  );
  if (accused.length >= round || town.length === 0) return bloc(view, dice);
  return { seat, type: "report", target: dice(`lie/${seat}/${round}`).pick(town), side: "mafia" };
};

/** A town whose detective tells all at once, and who follow the first living claimant. */
export const trusting: Player = (view, dice) => {
  const { you: seat, players, findings, talkLeft } = view;
  if (seat === null) return null;
  if (talkLeft > 0 && findings.length > 0) {
    if (!claimants(view).includes(seat)) return { seat, type: "claim", role: "detective" };
    const told = reports(view).filter((report) => report.seat === seat);
    const next = findings.find(({ target }) => !told.some((report) => report.target === target));
    if (next) return { seat, type: "report", target: next.target, side: next.side };
  }
  const leader = claimants(view).find((other) => players[other]?.alive);
  const guilt = (other: number) => {
    const word = reports(view).findLast((each) => each.seat === leader && each.target === other);
    const side = players[other]?.side ?? word?.side ?? (other === leader ? "town" : undefined);
    if (side === undefined) return backers(view, other).length;
    return side === "mafia" ? 100 : -100;
  };
  return aiming(view, dice, [...BY_DAY, "heal", "investigate", "shake"], (other) => {
    if (view.phase === "showdown") return -guilt(other) + Number(players[other]?.offer === seat);
    if (view.phase !== "night") return guilt(other);
    return players[seat]?.role === "healer"
      ? Number(other === leader)
      : -Number("side" in (players[other] ?? {}));
  });
};
