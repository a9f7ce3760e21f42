// Which message tells which event.

import type { Seat } from "../../engine/game.ts";
import type { EventOf, MafiaEvent } from "../../games/mafia/events.ts";
import type { RoleId, WinningSide } from "../../games/mafia/rules.ts";
import { joined } from "../join.ts";
import type { Language } from "../language.ts";
import { listOf } from "../language.ts";
import { entryOf, say } from "../message.ts";
import { mafiaEventsText } from "../messages/mafia-events.ts";
import { pickSentence } from "./acts.ts";
import type { Cast, Seated } from "./cast.ts";
import { castOf } from "./cast.ts";
import { chosenIn, insightSentence, insightsInto, lapsesIn, latenessOf } from "./insights.ts";
import { endingSentences } from "./outcome.ts";

export { causeOf, victoryOf } from "./outcome.ts";
export { type Cast, castOf };

/** An event in plain words. It says all that the event holds, secrets included. */
export function sentenceOf(language: Language, seated: Seated, event: MafiaEvent): string {
  if (event.type === "ended") {
    return joined(language, "sentences", endingSentences(language, seated, event));
  }
  const cast = castOf(language, seated);
  const { unanswered } = event;
  const late =
    unanswered && latenessOf(language, cast, unanswered, "totals" in event ? "vote" : "answer");
  return joined(language, "sentences", [late, ...sentencesOf(language, cast, event, seated)]);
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
    captain: names.captain,
    round,
    text: text ? said(text) : "",
  };
}

interface Common {
  readonly type: string;
  readonly seat: Seat | null;
  readonly target: Seat | null;
  readonly role: RoleId;
  readonly side: WinningSide;
  readonly round: number;
  readonly text: string;
}

type Words = "name" | "target" | "role" | "side" | "captain" | "text";

interface Values extends Readonly<Record<Words, string>> {
  readonly isSelf: boolean;
  readonly round: number;
}

function sentencesOf(
  language: Language,
  cast: Cast,
  event: Exclude<MafiaEvent, { type: "ended" }>,
  { lapses }: Seated,
): string[] {
  const text = mafiaEventsText[language].events;
  const { names, who, all } = cast;
  const values = valuesOf(cast, event);
  const card = values.role ? [text.card(values)] : [];
  /** The values with a list of players. */
  const naming = (seats: readonly Seat[]): Values & { names: string; count: number } => ({
    ...values,
    names: all(seats),
    count: seats.length,
  });
  switch (event.type) {
    case "dealt":
    case "joined":
      return [text[event.type](naming(event.partners))];
    case "picked":
      return [pickSentence(language, cast, event)];
    case "found":
      return [text.found[event.role ? "role" : "side"](values)];
    case "probed":
      return [text.probed({ ...values, detective: event.detective, role: names.detective.one })];
    case "tracked":
      return [text.tracked(naming(event.visited))];
    case "watched":
      return [text.watched(naming(event.visitors))];
    case "marked":
      if (event.victim === null) return [text.marked.nobody];
      return [text.marked.victim({ name: who(event.victim) })];
    case "night-told":
      return [
        text[event.type](values),
        ...chosenIn(event).map((pick) => pickSentence(language, cast, pick)),
        ...[...lapsesIn(event, lapses), ...insightsInto(event)].map((insight) =>
          insightSentence(language, cast, insight),
        ),
      ];
    case "watch-began":
      return [text[event.type][event.watch]];
    case "killed":
    case "grieved":
    case "removed":
      return [text[event.type](values), ...card];
    case "shot":
    case "duelled": {
      const fight = { ...values, other: who(event.by), as: names[event.as].one };
      const isLost = event.seat === event.by;
      const told = event.type === "shot" ? text.shot : text.duelled[isLost ? "lost" : "won"];
      return [told(fight), ...(event.role && !isLost ? [text.cardOf(values)] : [])];
    }
    case "lynched":
      return [text.lynched[event.by](values), ...card];
    case "pardoned":
      return [text.pardoned({ ...values, by: event.by })];
    case "spared":
      return [text.spared[event.by]];
    case "turn-began":
      return [text[event.type][event.words ? "words" : event.phase](values)];
    case "bequeathed":
      if (event.unanswered) return [text.bequeathed.lapsed(values)];
      return [text.bequeathed[event.target === null ? "nobody" : "heir"](values)];
    case "nominated":
      if (event.target === null) return [text.nominated.nobody(values)];
      if (event.seat === null) return [text.nominated.byLot(values)];
      return [text.nominated[event.text ? "withReason" : "plain"](values)];
    case "accused":
      return [text.accused[event.text ? "withReason" : "plain"](values)];
    case "defended":
    case "spoke": {
      if (event.unanswered) return [text.spoke.noShot];
      const isLast = "phase" in event && event.phase === "last";
      return [text.spoke[event.text ? "withWords" : isLast ? "last" : "plain"](values)];
    }
    case "speeches-opened":
      return [text[event.type]({ names: listOf(language, event.speakers.map(who), "commas") })];
    case "election-opened":
      return [text[event.type]({ ...values, held: event.held })];
    case "stood":
      return [text.stood({ ...values, stands: event.stands })];
    case "campaign-opened":
      return [text[event.type]({ ...naming(event.candidates), again: event.again })];
    case "elected": {
      const told = entryOf(event.seat === null ? text.unelected : text.elected, event.by);
      return [say(told ?? text.unelected.plain, values)];
    }
    case "defence-opened":
    case "election-ballot-opened":
      return [text[event.type](naming(event.candidates))];
    case "ballot-opened":
      return [text[event.type]({ ...naming(event.candidates), revote: event.revote })];
    case "voted":
      if (event.target === null) return [text.voted.pass(values)];
      return [text.voted[event.text ? "withReason" : "vote"](values)];
    case "tallied":
    case "election-tallied":
      return [countOf(language, cast, event)];
    case "linked":
    case "charmed":
    case "tied":
    case "shook":
      return [text[event.type](naming(event.seats))];
    case "showdown-began":
      return [text[event.type]({ pack: names.ofThePack(event.mafia) })];
    case "offered":
      return [text.offered[event.target === null ? "withdrawn" : "hand"](values)];
    default:
      return [say(text[event.type], values)];
  }
}

function countOf(
  language: Language,
  { who }: Cast,
  { totals, passes }: EventOf<"tallied" | "election-tallied">,
): string {
  const text = mafiaEventsText[language].events.tallied;
  const counts = totals
    .filter(({ votes }) => votes > 0)
    .sort((a, b) => b.votes - a.votes)
    .map(({ seat, votes }) => text.votes({ count: votes, name: who(seat) }));
  if (passes > 0) counts.push(text.passes({ count: passes }));
  return text.count({ counts: joined(language, "clauses", counts) || text.none });
}
