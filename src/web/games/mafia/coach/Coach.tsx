import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Phase } from "../../../../games/mafia/rules.ts";
import { coachText } from "../../../../text/messages/coach.ts";
import { useAnnounce } from "../../../ui/Announcer.tsx";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/language.ts";
import type { MafiaProps } from "../props.ts";
import { hintOf } from "../steps/hint.ts";
import { useWords } from "../words.ts";
import { adviceFor } from "./advice.ts";
import "./Coach.css";
import { learnerOf } from "./learner.ts";
import { promptFor } from "./prompt.ts";
import { useCoach } from "./useCoach.ts";

/**
 * In these the coach follows the talk, in a box of one size. In any other it speaks once, since a
 * longer line would push a name from under a finger.
 */
const TALKING: readonly Phase[] = ["discuss", "speech", "defence", "campaign", "stand"];

/** Stands in for the line under the title, and adds what a good player would be thinking. */
export function Coach({ view, room }: Pick<MafiaProps, "view" | "room">): JSX.Element | null {
  const words = useWords(view);
  const text = useText(coachText);
  const [isOn, turn] = useCoach(view, room.id);
  const learner = learnerOf(view, words);
  const isTalking = TALKING.includes(view.phase) && learner?.isAlive(learner.seat) === true;
  const { prompt, advice } = useMemo(
    () => ({ prompt: learner && promptFor(learner), advice: learner ? adviceFor(learner) : [] }),
    [view.step, isTalking && view.events.length, words.language],
  );
  const hint = view.result ? null : (prompt ?? hintOf(view, words, room));
  if (!learner || !(isOn || hint)) return null;
  const isPaged = advice.length > 1 && view.phase !== "deal";
  return (
    <section
      class={`mafia-coach ${isOn ? "on" : ""}`}
      aria-label={text.title}
      data-phase={view.phase}
    >
      {hint && (
        <div class="mafia-prompt">
          <p class="screen-hint">{hint}</p>
          {!isOn && (
            <Button small aria-label={text.show} onClick={() => turn(true)}>
              {text.title}
            </Button>
          )}
        </div>
      )}
      {isOn && (
        <div class={`mafia-advice ${isTalking ? "steady" : ""}`}>
          <Lines key={advice[0]} lines={advice} isPaged={isPaged} />
          <IconButton icon="close" label={text.hide} onClick={() => turn(false)} />
        </div>
      )}
    </section>
  );
}

interface LinesProps {
  readonly lines: readonly string[];
  /** One at a time, where the table needs the space. */
  readonly isPaged: boolean;
}

function Lines({ lines, isPaged }: LinesProps): JSX.Element {
  const text = useText(coachText);
  const [turns, setTurns] = useState(0);
  const page = turns % lines.length;
  const shown = isPaged ? lines.slice(page, page + 1) : lines;
  // Nobody is near enough to overhear it.
  useAnnounce(shown.join(" "));
  return (
    <>
      <div>
        {shown.map((line, index) => (
          <p key={line}>
            {index === 0 && <b class="eyebrow">{text.title} </b>}
            {line}
          </p>
        ))}
      </div>
      {isPaged && (
        <Button kind="quiet" small class="mafia-more" onClick={() => setTurns(page + 1)}>
          <span class="sr-only">{text.next} </span>
          {page + 1}/{lines.length}
          <Icon name="next" />
        </Button>
      )}
    </>
  );
}
