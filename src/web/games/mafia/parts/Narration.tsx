import type { JSX } from "preact";
import { narrate } from "../../../../text/mafia/narration/index.ts";
import { useLanguage } from "../../../ui/language.ts";
import { Caption } from "../../../voice/Caption.tsx";
import { useReveal } from "../beats/staging.ts";
import type { MafiaProps } from "../props.ts";

interface NarrationProps extends Pick<MafiaProps, "view" | "room" | "beat"> {
  /** Whether to invite this device to be the voice. */
  readonly offer: boolean;
}

/** The narrator keeps in step with a beat, so as to spoil neither its news nor its card. */
export function Narration({ view, room, beat, offer }: NarrationProps): JSX.Element {
  const language = useLanguage();
  const reveal = useReveal(view, beat);
  const lines = narrate(view, { language, seed: room.id, beat, reveal });
  return (
    <div class={`mafia-narration ${reveal === "suspense" ? "mafia-unread" : ""}`}>
      <Caption
        narrated={room.narrated}
        lines={lines}
        offer={offer && !beat}
        night={!beat && view.phase === "night"}
      />
    </div>
  );
}
