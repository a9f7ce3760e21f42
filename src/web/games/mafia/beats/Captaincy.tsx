import type { JSX } from "preact";
import { at } from "../../../../engine/plain.ts";
import { weightOf } from "../../../../games/mafia/day/count.ts";
import type { EventOf } from "../../../../games/mafia/events.ts";
import { shownRole } from "../../../../games/mafia/reading.ts";
import { latenessOf } from "../../../../text/mafia/insights.ts";
import { entryOf } from "../../../../text/message.ts";
import { useWords } from "../words.ts";
import { Fate, type Staged, Telling } from "./Telling.tsx";

/** Who is captain after an election or a bequest, or why nobody is. */
export function Captaincy({ view, event }: Staged<EventOf<"elected" | "bequeathed">>): JSX.Element {
  const words = useWords(view);
  const { text: all, who, names } = words;
  const text = all.beat;
  const { captain } = names;
  const seat = event.type === "elected" ? event.seat : event.target;
  if (seat === null) {
    const why =
      event.type === "elected"
        ? entryOf(text.unelected, event.by)
        : text.noHeir({ name: who(event.seat) });
    const late = event.unanswered && latenessOf(words.language, words, event.unanswered, "answer");
    return <Telling picture="no-lynch" title={text.noCaptain({ captain })} line={late ?? why} />;
  }
  const fate =
    event.type === "elected"
      ? text.elected({ captain })
      : text.heir({ captain, name: who(event.seat) });
  const votes = weightOf(view.rules, true, shownRole(at(view.players, seat)));
  const line = text.captainVotes({ captain, votes });
  return <Fate view={view} seat={seat} picture="election" fate={fate} line={line} />;
}
