import type { JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import type { Choice } from "../../../../games/mafia/choices.ts";
import type { Count } from "../../../../games/mafia/day/count.ts";
import { votesToBeat } from "../../../../games/mafia/day/count.ts";
import { runningCount } from "../../../../games/mafia/day/preview.ts";
import { numberIn } from "../../../../text/language.ts";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import { SeatEmblem } from "../../../ui/SeatEmblem.tsx";
import { seatNumbers } from "../../../ui/seat-numbers.ts";
import { useShared } from "../../../ui/shared.ts";
import { votersFor } from "../ballot.ts";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import { plainToken } from "./tokens.tsx";

const MOST_ROWS = 5;
const MOST_ROWS_WITH_VOTERS = 9;

interface TallyProps extends ViewProps, Count {
  /** Given these, each bar names its voters. */
  readonly votes?: readonly Choice[] | undefined;
}

/** A bar for each candidate. Of a long ballot it shows only the leaders. */
export function Tally({ view, totals, passes, votes = [] }: TallyProps): JSX.Element | null {
  const { language, text } = useWords(view);
  const isNamed = votes.length > 0;
  const rows =
    totals.length <= MOST_ROWS
      ? totals
      : totals
          .filter((total) => total.votes > 0)
          .sort((a, b) => b.votes - a.votes)
          .slice(0, isNamed ? MOST_ROWS_WITH_VOTERS : MOST_ROWS);
  if (rows.length === 0 && passes === 0) return null;
  const counted = votesToBeat(view.rules, passes);
  const lead = Math.max(counted, ...totals.map((total) => total.votes));
  const row = (seat: Seat | null, count: number): JSX.Element => {
    const voters = votersFor(votes, seat);
    const isLeading = count > 0 && (seat === null ? counted : count) === lead;
    return (
      <li
        key={seat ?? "passes"}
        class={isLeading ? "mafia-leading" : undefined}
        style={{ "--share": count / Math.max(lead, passes, 3) }}
      >
        {seat === null ? <b>{text.vote.passes}</b> : <PlayerToken {...plainToken(view, seat)} />}
        <b key={count} class="mafia-count" aria-hidden="true">
          {numberIn(language, count)}
        </b>
        <span class="sr-only">{text.vote.votes({ count })}</span>
        {voters.length > 0 && <Voters view={view} seats={voters} />}
      </li>
    );
  };
  const isLong = isNamed && rows.length + Math.sign(passes) > MOST_ROWS - 1;
  return (
    <ul class={`mafia-tally ${isNamed ? "named" : ""} ${isLong ? "long" : ""}`}>
      {rows.map((total) => row(total.seat, total.votes))}
      {passes > 0 && row(null, passes)}
    </ul>
  );
}

/** Who cast a bar's votes: by number, at a table that speaks by number. */
function Voters({ view, seats }: ViewProps & { readonly seats: readonly Seat[] }): JSX.Element {
  const { text, all } = useWords(view);
  const from = text.vote.from({ names: all(seats) });
  if (!useShared(seatNumbers)) return <p class="mafia-from">{from}</p>;
  return (
    <p class="mafia-from-seats">
      <span class="sr-only">{from}</span>
      {seats.map((seat) => (
        <SeatEmblem key={seat} index={seat} />
      ))}
    </p>
  );
}

/** The ballot as it stands. A secret or sealed one shows only who is on it. */
export function Ballot({ view }: ViewProps): JSX.Element | null {
  const { text } = useWords(view);
  const { ballot } = view.rules;
  if (ballot === "open") {
    const { totals, passes } = runningCount(view);
    return <Tally view={view} totals={totals} passes={passes} />;
  }
  return (
    <>
      {view.candidates.length <= MOST_ROWS && (
        <ul class="mafia-tally">
          {view.candidates.map((seat) => (
            <li key={seat}>
              <PlayerToken {...plainToken(view, seat)} />
            </li>
          ))}
        </ul>
      )}
      <p class="mafia-aside">{text.vote[ballot]}</p>
    </>
  );
}
