import type { JSX } from "preact";
import { at } from "../../../engine/plain.ts";
import { useAnnounce } from "../../ui/Announcer.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Beat } from "./beats/Beat.tsx";
import { Bracket } from "./beats/Bracket.tsx";
import { Missing } from "./beats/Missing.tsx";
import { Result } from "./beats/Result.tsx";
import { firstLegOf, ownTable, tablesToWatch } from "./facts.ts";
import { DiscardButton } from "./hand/DiscardButton.tsx";
import { Hand } from "./hand/Hand.tsx";
import { useDraft } from "./hand/useDraft.ts";
import { Narration } from "./Narration.tsx";
import "./Phone.css";
import type { ReversalProps } from "./props.ts";
import "./reversal.css";
import { hintOf, statusOf } from "./status.ts";
import { Recent } from "./table/Recent.tsx";
import { TableTop } from "./table/Table.tsx";
import { ToBeat } from "./table/ToBeat.tsx";
import { useWords } from "./words.ts";

/** A player's own screen, or a spectator's. Whoever is out watches what is still in play. */
export function Phone(
  props: ReversalProps & { readonly advice?: string | undefined },
): JSX.Element {
  const { view, room, beat, play, after, extras, advice } = props;
  const words = useWords(view);
  const own = ownTable(view);
  const firstLeg = firstLegOf(room);
  const draft = useDraft(view);
  const isAwaited = !beat && view.moves.length > 0;
  useAnnounce(own && isAwaited ? statusOf(view, own, words) : null);
  const narration = <Narration view={view} room={room} beat={beat} advice={advice} />;
  if (beat || view.result) {
    return (
      <Screen key="told" class="rev-phone" action={!beat && after}>
        {beat ? (
          <Beat view={view} firstLeg={firstLeg} event={beat} />
        ) : (
          <Result view={view} firstLeg={firstLeg} />
        )}
        {!beat && <Missing view={view} />}
        {!beat && <Bracket view={view} />}
        {narration}
        {!beat && extras}
      </Screen>
    );
  }

  const shown = tablesToWatch(view);
  const first = at(view.tables, at(shown, 0));
  const isSeated = first === own;
  const isPlaying = isSeated && view.you !== null && at(view.players, view.you).alive;
  return (
    <Screen
      key="play"
      class={`rev-phone ${isAwaited ? "yours" : ""} ${isPlaying ? "holding" : ""}`}
      title={shown.length > 1 ? words.text.status.twoTables : statusOf(view, first, words)}
      hint={hintOf(view, words)}
    >
      <div class="rev-column">
        <ToBeat view={view} firstLeg={firstLeg} />
        {shown.map((index) => (
          <section key={index} class="stack">
            {!isSeated && view.tables.length > 1 && (
              <h2 class="eyebrow centred">{words.terms.table(index)}</h2>
            )}
            <TableTop view={view} index={index} />
            {/* First, or on a small phone it would lie under the hand. */}
            {advice && narration}
            <Recent view={view} index={index} />
            {!isPlaying && <DiscardButton table={at(view.tables, index)} />}
          </section>
        ))}
        {!advice && narration}
        {isPlaying ? (
          <Hand view={view} play={play} table={first} draft={draft} />
        ) : (
          <>
            <Bracket view={view} />
            <Missing view={view} />
          </>
        )}
      </div>
    </Screen>
  );
}
