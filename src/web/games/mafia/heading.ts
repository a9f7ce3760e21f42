// What stands at the top of a step, on a phone and on the shared screen.

import type { Seat } from "../../../engine/game.ts";
import { majorityOf } from "../../../games/mafia/day/count.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import { NOMINEES } from "../../../games/mafia/rules.ts";
import type { SceneTime } from "../../art/Scene.tsx";
import { awaitedOf, isRevote, livingOf, seatsWhere } from "./facts.ts";
import type { Words } from "./words.ts";

const MOST_NAMED = 3;

export function timeOf({ phase, result }: MafiaView): SceneTime {
  switch (phase) {
    case "deal":
      return "parlour";
    case "night":
      return "night";
    case "discuss":
    case "nominate":
    case "defence":
    case "vote":
      return "day";
    case "showdown":
      return "dusk";
    case "over":
      return result?.side === "town" ? "dawn" : "night";
  }
}

export function titleOf(view: MafiaView, { text }: Words): string {
  if (view.phase === "over") return "";
  return view.phase === "vote" && isRevote(view) ? text.vote.again : text.titles[view.phase];
}

export function eyebrowOf(view: MafiaView, { text }: Words): string | undefined {
  if (view.phase === "deal") return undefined;
  const alive = text.alive({ count: livingOf(view).length });
  if (view.phase === "showdown") return alive;
  return `${(view.phase === "night" ? text.night : text.day)({ round: view.round })} · ${alive}`;
}

/** How far the step has come, which everyone may know. */
export function progressOf(view: MafiaView, words: Words, bots: readonly Seat[]): string {
  const { text, who, all, names } = words;
  const living = livingOf(view).length;
  const ready = seatsWhere(view, (player) => player.alive && player.ready === true).length;
  const awaited = awaitedOf(view);
  const waiting = text.waitingFor({ names: all(awaited) });
  const isFew = awaited.length <= MOST_NAMED;
  switch (view.phase) {
    case "deal":
      return isFew ? waiting : text.deal.count({ ready, all: living });
    case "night":
      return text.dark.asleep;
    case "discuss":
      return text.discuss.count({ more: neededToMoveOn(view, bots) });
    case "nominate":
      if (view.rules.nominations === "three") {
        const unheard = seatsWhere(view, ({ alive, nominee }) => alive && nominee === undefined);
        const canBotsFill = unheard.some((seat) => bots.includes(seat));
        return canBotsFill && view.candidates.length === NOMINEES - 1
          ? text.nominate.lastPlace
          : text.nominate.three;
      }
      return isFew ? waiting : text.nominate.upToThree;
    case "defence":
      return view.speaker === undefined ? "" : text.defence.theirs({ name: who(view.speaker) });
    case "vote":
      if (awaited.length === 1) return text.vote.last({ name: all(awaited) });
      return text.vote.count({ cast: living - awaited.length, all: living });
    case "showdown":
      return text.showdown.stakes({ town: names.sides.town, mafia: names.sides.mafia });
    case "over":
      return "";
  }
}

/** Bots follow once most of the people are ready, so until then only people are counted. */
function neededToMoveOn(view: MafiaView, bots: readonly Seat[]): number {
  const shortOfMost = (seats: readonly Seat[]): number =>
    majorityOf(seats.length) - seats.filter((seat) => view.players[seat]?.ready).length;
  const living = livingOf(view);
  const people = living.filter((seat) => !bots.includes(seat));
  return people.length > 0 && shortOfMost(people) > 0 ? shortOfMost(people) : shortOfMost(living);
}
