// The beats of a ballot's close.

import type { JSX } from "preact";
import { electionOutcomeOf, hasDefence } from "../../../../games/mafia/day/count.ts";
import type { EventOf, MafiaEvent } from "../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { latenessOf } from "../../../../text/mafia/insights.ts";
import { latestCount } from "../ballot.ts";
import { Tally } from "../parts/Tally.tsx";
import { useWords } from "../words.ts";
import { eventsBefore, unvotedAt } from "./staging.ts";
import { type Staged, Telling } from "./Telling.tsx";

/** Says that a ballot was closed early, if it was. */
export function useUnvoted(view: MafiaView, beat: MafiaEvent): string | undefined {
  const words = useWords(view);
  const seats = unvotedAt(view, beat);
  return seats && latenessOf(words.language, words, seats, "vote");
}

/** The totals, for a moment before their outcome is told. */
export function Counting({ view, event }: Staged<MafiaEvent>): JSX.Element {
  const { text } = useWords(view);
  const count = latestCount(eventsBefore(view, event));
  const tally = count && <Tally view={view} totals={count.totals} passes={count.passes} />;
  const unvoted = useUnvoted(view, event);
  return <Telling title={text.beat.counting} line={unvoted} below={tally} />;
}

/** Who voted for whom, which a sealed ballot has kept back until its close (C22). */
export function Counted(props: Staged<EventOf<"tallied" | "election-tallied">>): JSX.Element {
  const { view, event } = props;
  const text = useWords(view).text.beat;
  const count = latestCount([...eventsBefore(view, event), event]);
  const unvoted = useUnvoted(view, event);
  // An election's tie has no beat of its own.
  const isTie =
    event.type === "election-tallied" && "tied" in electionOutcomeOf(event.totals, false);
  return (
    <Telling
      title={isTie ? text.tied : text.unsealed}
      line={unvoted}
      below={count && <Tally view={view} {...count} />}
      wide
    />
  );
}

export function Tie({ view, event }: Staged<EventOf<"tied">>): JSX.Element {
  const text = useWords(view).text.beat;
  const count = latestCount(eventsBefore(view, event));
  const totals = count?.totals.filter(({ seat }) => event.seats.includes(seat)) ?? [];
  return (
    <Telling
      picture="tie"
      title={text.tied}
      line={hasDefence(view.rules, true) ? text.tiedSpeak : text.tiedNext}
      below={<Tally view={view} totals={totals} passes={0} />}
    />
  );
}
