import type { JSX } from "preact";
import { Countdown } from "../../../ui/Countdown.tsx";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import type { RoomFacts } from "../../index.ts";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import "./Floor.css";
import { knownToken, turnNote } from "./tokens.tsx";

const MOST_NAMED = 3;

export interface FloorProps extends ViewProps {
  readonly clock?: RoomFacts["clock"];
}

/** Whose turn it is, how long they have left, and who comes next. */
export function Floor({ view, clock }: FloorProps): JSX.Element | null {
  const words = useWords(view);
  const text = words.text.floor;
  const { speaker, speakers = [] } = view;
  if (speaker === undefined) return null;
  const [next, ...later] = speakers;
  const token = { ...knownToken(view, speaker, words), out: false, note: turnNote(view, words) };
  const names = words.all(later);
  return (
    <section class="mafia-floor panel">
      <div class="mafia-speaker">
        <PlayerToken {...token} lit />
        {/* The room's bar has the same clock, and tells it to a screen reader. */}
        <span aria-hidden="true">{clock && <Countdown {...clock} />}</span>
      </div>
      {next !== undefined && (
        <p class="mafia-next">
          <span class="eyebrow">{text.next}</span> <bdi>{words.who(next)}</bdi>
        </p>
      )}
      {later.length > 0 && (
        <p class="mafia-later">
          {later.length > MOST_NAMED
            ? text.thenMore({ count: later.length })
            : text.later({ names })}
        </p>
      )}
    </section>
  );
}
