import type { JSX } from "preact";
import { awaitedOf } from "../../../../games/mafia/day/preview.ts";
import { useAfter } from "../../../ui/useAfter.ts";
import { progressOf } from "../heading.ts";
import type { MafiaProps } from "../props.ts";
import { useWords } from "../words.ts";

const NUDGE_MS = 15_000;

/** A player is nudged only once this few are still awaited. */
const MOST_NUDGED = 2;

/** How far the step has come, or a nudge for one who is holding it up. */
export function Status({ view, room }: Pick<MafiaProps, "view" | "room">): JSX.Element {
  const words = useWords(view);
  const awaited = awaitedOf(view);
  const isAwaited = view.you !== null && awaited.includes(view.you);
  // Bots do not mind waiting.
  const isLate = isAwaited && awaited.length <= MOST_NUDGED && !room.isAlone;
  const isSlow = useAfter(NUDGE_MS, isLate) && isLate;
  const isOnlyOne = isLate && awaited.length === 1 && view.phase !== "defence";
  const progress = isOnlyOne ? words.text.yours : progressOf(view, words, room.bots);
  // Alone, the talk, the deal and the last nomination wait for nobody but the reader.
  const isIdle = room.isAlone && ["deal", "discuss", "nominate"].includes(view.phase);
  return (
    <p class="mafia-status">
      <span role="status" class="mafia-nudge">
        {isSlow && words.text.nudge}
      </span>
      {!isSlow && !isIdle && view.phase !== "showdown" && view.speaker !== view.you && progress}
    </p>
  );
}
