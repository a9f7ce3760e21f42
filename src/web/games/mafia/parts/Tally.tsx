import type { JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import type { Total } from "../../../../games/mafia/events.ts";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import { votersFor } from "../facts.ts";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import { plainToken } from "./tokens.tsx";

const MOST_ROWS = 5;

interface TallyProps extends ViewProps {
  readonly totals: readonly Total[];
  readonly passes: number;
}

/** A bar for each candidate. Of a long ballot it shows only the leaders. */
export function Tally({ view, totals, passes }: TallyProps): JSX.Element | null {
  const { text } = useWords(view);
  const rows =
    totals.length <= MOST_ROWS
      ? totals
      : totals
          .filter(({ votes }) => votes > 0)
          .sort((a, b) => b.votes - a.votes)
          .slice(0, MOST_ROWS);
  if (rows.length === 0 && passes === 0) return null;
  const most = Math.max(passes, ...totals.map(({ votes }) => votes));
  const row = (seat: Seat | null, votes: number): JSX.Element => (
    <li
      key={seat ?? "passes"}
      class={votes > 0 && votes === most ? "mafia-leading" : undefined}
      style={{ "--share": votes / Math.max(most, 3) }}
    >
      {seat === null ? <b>{text.vote.passes}</b> : <PlayerToken {...plainToken(view, seat)} />}
      <b key={votes} class="mafia-count" aria-hidden="true">
        {votes}
      </b>
      <span class="sr-only">{text.vote.votes({ count: votes })}</span>
    </li>
  );
  return (
    <ul class="mafia-tally">
      {rows.map(({ seat, votes }) => row(seat, votes))}
      {passes > 0 && row(null, passes)}
    </ul>
  );
}

/** The ballot as it stands. A secret one shows only who is on it. */
export function Ballot({ view }: ViewProps): JSX.Element | null {
  const { text } = useWords(view);
  if (view.rules.ballot === "open") {
    const totals = view.candidates.map((seat) => ({ seat, votes: votersFor(view, seat).length }));
    return <Tally view={view} totals={totals} passes={votersFor(view, null).length} />;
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
      <p class="mafia-aside">{text.vote.secret}</p>
    </>
  );
}
