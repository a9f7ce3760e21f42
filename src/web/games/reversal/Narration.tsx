import type { JSX } from "preact";
import { narrate } from "../../../text/reversal/narration.ts";
import { Moment } from "../../art/Moment.tsx";
import { useLanguage } from "../../ui/language.ts";
import { Caption } from "../../voice/Caption.tsx";
import { firstLegOf } from "./facts.ts";
import type { ReversalProps } from "./props.ts";

interface NarrationProps extends Pick<ReversalProps, "view" | "room" | "beat"> {
  /** Whether to invite this device to be the voice. */
  readonly offer?: boolean;
  /** What he says to a learner instead. */
  readonly advice?: string | undefined;
}

/** Monkey, and what he is saying. */
export function Narration({ view, room, beat, offer, advice }: NarrationProps): JSX.Element {
  const language = useLanguage();
  const lines = advice
    ? [{ id: `${room.id}/${view.step}`, text: advice }]
    : narrate(view, { language, seed: room.id, beat, firstLeg: firstLegOf(room) });
  return (
    <div class="rev-narration">
      <Moment kind="referee" class="rev-monkey" />
      <Caption lines={lines} offer={offer && !beat} narrated={room.narrated} />
    </div>
  );
}
