// What a player has been told in secret, in words that name no role of their own.

import type { Seat } from "../../../../engine/game.ts";
import type { MafiaEvent } from "../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { inPack } from "../../../../games/mafia/roles/index.ts";
import { joined } from "../../../../text/join.ts";
import type { Language } from "../../../../text/language.ts";
import { guideTo } from "../../../../text/mafia/cards.ts";
import { type Cast, castOf } from "../../../../text/mafia/cast.ts";
import { mafiaNightText } from "../../../../text/messages/mafia-night.ts";

export interface News {
  readonly type: MafiaEvent["type"];
  /** The night in or after which it was told. It is 0 before the first. */
  readonly night: number;
  /** How many nights have fallen since. */
  readonly age: number;
  readonly line: string;
}

/** Every secret that came to a living player after the deal, the latest first. */
export function newsOf(language: Language, view: MafiaView): News[] {
  const nights = view.events.filter(({ type }) => type === "night-fell").length;
  const cast = castOf(language, view);
  const news: News[] = [];
  let night = 0;
  let age = nights;
  for (const event of view.events) {
    if (event.type === "night-fell") {
      night = event.round;
      age -= 1;
    }
    const line = lineOf(language, view, cast, event);
    if (line) news.unshift({ type: event.type, night, age, line });
  }
  return news;
}

/** A piece of news with its date, for when it is no longer the latest. */
export function dated(language: Language, { night, line }: Pick<News, "night" | "line">): string {
  return night === 0 ? line : mafiaNightText[language].news.dated({ night, line });
}

function lineOf(
  language: Language,
  view: MafiaView,
  cast: Cast,
  event: MafiaEvent,
): string | undefined {
  const text = mafiaNightText[language].news;
  const { who, all, names } = cast;
  const others = (seats: readonly Seat[]): Seat[] => seats.filter((seat) => seat !== view.you);
  switch (event.type) {
    case "found": {
      const name = who(event.target);
      if (event.role) return text.role({ name, role: names[event.role].one });
      return event.side === "mafia" ? text.guilty({ name }) : text.innocent({ name });
    }
    case "probed":
      return text.probed({ name: who(event.target), checks: event.detective });
    case "tracked": {
      const { target, visited } = event;
      return text.tracked({ name: who(target), count: visited.length, names: all(visited) });
    }
    case "watched": {
      const { target, visitors } = event;
      return text.watched({ name: who(target), count: visitors.length, names: all(visitors) });
    }
    case "foiled":
      return text.foiled;
    case "linked": {
      const loved = others(event.seats);
      return loved.length === 1
        ? text.inLove({ name: all(loved) })
        : text.lovers({ names: all(loved) });
    }
    case "charmed": {
      const charmed = others(event.seats);
      const values = { count: charmed.length, names: all(charmed) };
      return charmed.length < event.seats.length
        ? text.youAreCharmed(values)
        : text.charmed(values);
    }
    case "became":
      if (event.seat !== view.you) return text.recruited({ name: who(event.seat) });
      // Joining the pack has an event of its own, which names it.
      if (inPack(event.role)) return undefined;
      return joined(language, "sentences", [
        text.became,
        guideTo(language, view.rules, event.role).does,
      ]);
    case "joined": {
      const living = event.partners.filter((seat) => view.players[seat]?.alive);
      return text.joined({ count: living.length, names: all(living) });
    }
    default:
      return undefined;
  }
}
