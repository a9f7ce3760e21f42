// What stands at the top of a step, on a phone and on the shared screen.

import type { Seat } from "../../../engine/game.ts";
import { takesFirstThree } from "../../../games/mafia/day/count.ts";
import {
  awaitedOf,
  dayNumberOf,
  neededToMoveOn,
  placesLeft,
} from "../../../games/mafia/day/preview.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import { eventsOf, livingOf, seatsWhere, since } from "../../../games/mafia/reading.ts";
import { say } from "../../../text/message.ts";
import type { SceneTime } from "../../art/Scene.tsx";
import type { RoomFacts } from "../index.ts";
import { isRevote } from "./ballot.ts";
import { timeAfter } from "./beats/staging.ts";
import { isSpeaking } from "./facts.ts";
import type { Words } from "./words.ts";

const MOST_NAMED = 3;

export function timeOf({ phase, result, events }: MafiaView): SceneTime {
  switch (phase) {
    case "deal":
      return "parlour";
    case "night":
      return "night";
    case "last":
    case "bequeath":
      return timeAfter(events);
    case "stand":
    case "campaign":
    case "elect":
    case "discuss":
    case "speech":
    case "nominate":
    case "defence":
    case "vote":
      return "day";
    case "showdown":
      return "dusk";
    case "over":
      return result?.side === "town" || result?.side === "lovers" ? "dawn" : "night";
  }
}

export function titleOf(view: MafiaView, { text, names }: Words): string {
  const { phase, watch } = view;
  if (phase === "over") return "";
  if (view.lastWords) return text.last.words;
  if (view.voters && isRevote(view)) return text.vote.again;
  // A night of one watch does not name it.
  const hasWatches = watch && eventsOf(since(view, "night-fell"), "watch-began").length > 0;
  return hasWatches ? text.watches[watch] : say(text.titles[phase], { captain: names.captain });
}

export function eyebrowOf(view: MafiaView, { text }: Words): string | undefined {
  if (view.phase === "deal") return undefined;
  const alive = text.alive({ count: livingOf(view).length });
  if (view.phase === "showdown") return alive;
  if (view.phase === "night") return `${text.night({ round: view.round })} · ${alive}`;
  return `${text.day({ round: dayNumberOf(view) })} · ${alive}`;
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
      if (takesFirstThree(view.rules)) {
        const unheard = seatsWhere(view, ({ alive, nominee }) => alive && nominee === undefined);
        const canBotsFill = unheard.some((seat) => bots.includes(seat));
        return canBotsFill && placesLeft(view) === 1
          ? text.nominate.lastPlace
          : text.nominate.three;
      }
      return isFew ? waiting : text.nominate.upToThree;
    case "stand":
      return isFew
        ? waiting
        : text.election.count({ answered: living - awaited.length, all: living });
    case "defence":
    case "campaign":
    case "speech":
    case "last":
    case "bequeath": {
      const name = view.speaker === undefined ? "" : who(view.speaker);
      if (isSpeaking(view)) return text.floor.theirs({ name });
      return view.phase === "speech"
        ? text.speech.opening({ name })
        : text.waitingFor({ names: name });
    }
    case "vote":
    case "elect": {
      if (awaited.length === 1) return text.vote.last({ name: all(awaited) });
      const voters = view.voters?.length ?? 0;
      return text.vote.count({ cast: voters - awaited.length, all: voters });
    }
    case "showdown":
      return text.showdown.stakes({ town: names.sides.town, mafia: names.sides.mafia });
    case "over":
      return "";
  }
}

/** M23: a warning, where a timer is about to decide the whole game. */
export function forfeitOf(view: MafiaView, room: RoomFacts, words: Words): string | undefined {
  if (view.phase !== "showdown" || !room.clock || room.narrated) return undefined;
  return words.text.showdown.forfeit({ mafia: words.names.sides.mafia });
}
