import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { voiceText } from "../../text/messages/voice.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { useShared } from "../ui/shared.ts";
import { duty } from "./settings.ts";
import { VoiceSheet } from "./VoiceSheet.tsx";
import { soundCheck, sounding, turnOn } from "./voice.ts";

interface VoiceButtonProps {
  readonly offer: boolean;
  /** Answers that first tap with a sound check, where there is no line to say yet. */
  readonly greets?: boolean | undefined;
}

/** Opens the sound settings. With `offer`, its first tap turns the sound on instead. */
export function VoiceButton({ offer, greets }: VoiceButtonProps): JSX.Element {
  const text = useText(voiceText);
  const isSounding = useShared(sounding);
  const { on } = useShared(duty);
  const [isOpen, setOpen] = useState(false);
  const asks = !isSounding && (on ?? offer);
  return (
    <>
      {asks ? (
        <Button kind="quiet" small icon="sound" onClick={greets ? soundCheck : turnOn}>
          {on ? text.resume : text.offer}
        </Button>
      ) : (
        <IconButton
          icon={isSounding ? "sound" : "silent"}
          label={isSounding ? text.soundOn : text.soundOff}
          onClick={() => setOpen(true)}
        />
      )}
      {isOpen && <VoiceSheet onClose={() => setOpen(false)} />}
    </>
  );
}
