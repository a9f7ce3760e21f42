import type { JSX } from "preact";
import { at } from "../../../engine/plain.ts";
import { FINAL } from "../../../games/reversal/rules.ts";
import { Screen } from "../../ui/Screen.tsx";
import { Beat } from "./beats/Beat.tsx";
import { Bracket } from "./beats/Bracket.tsx";
import { Missing } from "./beats/Missing.tsx";
import { Result } from "./beats/Result.tsx";
import { firstLegOf } from "./facts.ts";
import { Narration } from "./Narration.tsx";
import type { ReversalProps, TableProps, ViewProps } from "./props.ts";
import "./reversal.css";
import "./SharedScreen.css";
import { statusOf } from "./status.ts";
import { Recent } from "./table/Recent.tsx";
import { TableTop } from "./table/Table.tsx";
import { ToBeat } from "./table/ToBeat.tsx";
import { useWords } from "./words.ts";

/** The television. It is handed the whole room's view, which has no hand in it. */
export function SharedScreen({ view, room, beat, after, extras }: ReversalProps): JSX.Element {
  const isOver = !beat && view.result !== null;
  const firstLeg = firstLegOf(room);
  return (
    <Screen wide class="rev-shared" action={isOver && after}>
      {beat && <Beat view={view} firstLeg={firstLeg} event={beat} />}
      {!beat && <Bracket view={view} />}
      {!beat && <ToBeat view={view} firstLeg={firstLeg} />}
      {!beat && !isOver && <InPlay view={view} />}
      {isOver && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <div class="rev-aftermath" tabIndex={0}>
          <Result view={view} firstLeg={firstLeg} />
          <Missing view={view} />
          {extras && <div class="stack">{extras}</div>}
        </div>
      )}
      <Narration view={view} room={room} beat={beat} offer />
    </Screen>
  );
}

function InPlay({ view }: ViewProps): JSX.Element {
  const { text } = useWords(view);
  const shown = view.tables.length === FINAL ? [0, 1] : [view.tables.length - 1];
  return (
    <>
      <h1 class="sr-only">{text.title}</h1>
      <div class={`rev-in-play ${shown.length === 1 ? "single" : ""}`}>
        {shown.map((index) => (
          <Board key={index} view={view} index={index} />
        ))}
      </div>
    </>
  );
}

function Board({ view, index }: TableProps): JSX.Element {
  const words = useWords(view);
  const table = at(view.tables, index);
  return (
    <section class="rev-board">
      <h2>{words.terms.truth(table.truth)}</h2>
      <TableTop view={view} index={index} />
      <div class="rev-news">
        <p class="rev-status">{statusOf(view, table, words)}</p>
        <Recent view={view} index={index} />
      </div>
    </section>
  );
}
