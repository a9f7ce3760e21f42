// Which message tells which event.

import type { Seat } from "../../engine/game.ts";
import type { MafiaEvent } from "../../games/mafia/events.ts";
import type { RoleId, Side } from "../../games/mafia/rules.ts";
import { joined } from "../join.ts";
import type { Language } from "../language.ts";
import { say } from "../message.ts";
import { mafiaEventsText } from "../messages/mafia-events.ts";
import { pickSentence } from "./acts.ts";
import type { Cast, Seated } from "./cast.ts";
import { castOf } from "./cast.ts";

export { type Cast, castOf };

/** An event in plain words. It says all that the event holds, secrets included. */
export function sentenceOf(language: Language, seated: Seated, event: MafiaEvent): string {
  return joined(language, "sentences", sentencesOf(language, castOf(language, seated), event));
}

/** The values that any message about an event may take. */
function valuesOf({ names, who, said }: Cast, event: Partial<Common>): Values {
  const { seat = null, target = null, role, side, round = 0, text } = event;
  return {
    name: seat === null ? "" : who(seat),
    target: target === null ? "" : who(target),
    isSelf: seat === target,
    role: role ? names[role].one : "",
    side: side ? names.sides[side] : "",
    round,
    text: text ? said(text) : "",
  };
}

interface Common {
  readonly type: string;
  readonly seat: Seat | null;
  readonly target: Seat | null;
  readonly role: RoleId;
  readonly side: Side;
  readonly round: number;
  readonly text: string;
}

interface Values extends Readonly<Record<"name" | "target" | "role" | "side" | "text", string>> {
  readonly isSelf: boolean;
  readonly round: number;
}

function sentencesOf(language: Language, cast: Cast, event: MafiaEvent): string[] {
  const { events: text, causes } = mafiaEventsText[language];
  const { names, who, all } = cast;
  const values = valuesOf(cast, event);
  const card = values.role ? [text.card(values)] : [];
  switch (event.type) {
    case "dealt":
      return [text.dealt({ ...values, count: event.partners.length, names: all(event.partners) })];
    case "picked":
      return [pickSentence(language, cast, event)];
    case "found":
      return [text.found[event.role ? "role" : "side"](values)];
    case "night-told": {
      const { heading, attacked, noDawn } = text[event.type];
      const picks = event.picks.map((pick) => pickSentence(language, cast, pick));
      const dawn =
        event.attacked === null
          ? noDawn
          : attacked({ name: who(event.attacked), saved: event.saved });
      return [heading(values), ...picks, dawn];
    }
    case "killed":
    case "removed":
      return [text[event.type](values), ...card];
    case "lynched":
      return [text.lynched[event.by](values), ...card];
    case "spared":
      return [text.spared[event.by]];
    case "nominated":
      if (event.target === null) return [text.nominated.nobody(values)];
      if (event.seat === null) return [text.nominated.byLot(values)];
      return [text.nominated[event.text ? "withReason" : "plain"](values)];
    case "defended":
      return [text.defended[event.text ? "withWords" : "plain"](values)];
    case "defence-opened":
      return [text[event.type]({ names: all(event.candidates) })];
    case "ballot-opened":
      return [text[event.type]({ revote: event.revote, names: all(event.candidates) })];
    case "voted":
      return [text.voted[event.target === null ? "pass" : "vote"](values)];
    case "tallied": {
      const counts = event.totals
        .filter(({ votes }) => votes > 0)
        .sort((a, b) => b.votes - a.votes)
        .map(({ seat, votes }) => text.tallied.votes({ count: votes, name: who(seat) }));
      if (event.passes > 0) counts.push(text.tallied.passes({ count: event.passes }));
      return [
        text.tallied.count({ counts: joined(language, "clauses", counts) || text.tallied.none }),
      ];
    }
    case "tied":
    case "shook":
      return [text[event.type]({ names: all(event.seats) })];
    case "showdown-began":
      return [text[event.type]({ count: event.mafia, mafia: names.sides.mafia })];
    case "offered":
      return [text.offered[event.target === null ? "withdrawn" : "hand"](values)];
    case "ended":
      return [text.ended(values), say(causes[event.cause], names.sides)];
    default:
      return [say(text[event.type], values)];
  }
}
