import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import type { Line } from "../../../../text/speech.ts";
import { Moment } from "../../../art/Moment.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useLanguage, useText } from "../../../ui/language.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { useShared } from "../../../ui/shared.ts";
import { useNightSound } from "../../../voice/nightSound.ts";
import { soundSettings } from "../../../voice/settings.ts";
import { useVoices } from "../../../voice/speech.ts";
import { VoiceSheet } from "../../../voice/VoiceSheet.tsx";
import { turnOn } from "../../../voice/voice.ts";
import type { Cue } from "./script/cue.ts";
import { useCalls } from "./useCalls.ts";

interface AloudProps {
  readonly cue: Pick<Cue, "id" | "title" | "aside">;
  readonly lines: readonly Line[];
  readonly theme: string;
  readonly foot?: ComponentChildren;
  readonly onDone: () => void;
}

/** The device calls to closed eyes. It waits for a tap, without which a browser makes no sound. */
export function Aloud({ cue, lines, theme, foot, onDone }: AloudProps): JSX.Element {
  const text = useText(mafiaConsoleText).aloud;
  const [isCalling, setCalling] = useState(false);
  const line = useCalls(isCalling ? cue.id : null, lines, onDone);
  useNightSound(isCalling);
  function toggle(): void {
    turnOn();
    setCalling(!isCalling);
  }
  const action = (
    <>
      <Button kind={isCalling ? "secondary" : "primary"} onClick={toggle}>
        {isCalling ? text.stop : text.start}
      </Button>
      {foot}
    </>
  );
  return (
    <Screen class="mafia cue" time="night" theme={theme} title={cue.title} action={action}>
      <div class="cue-work" data-cue={cue.id}>
        <Moment kind="eyes-closed" class="cue-picture" />
        {line ? <p class="cue-call">{line.text}</p> : <p class="cue-aside">{cue.aside}</p>}
        {!isCalling && <SoundCheck />}
      </div>
    </Screen>
  );
}

/** Closed eyes cannot read captions, so a device with no voice says so beforehand. */
function SoundCheck(): JSX.Element {
  const text = useText(mafiaConsoleText).aloud;
  const language = useLanguage();
  const { speech } = useShared(soundSettings);
  const voices = useVoices(language);
  const [isOpen, setOpen] = useState(false);
  function check(): void {
    turnOn();
    setOpen(true);
  }
  const canSpeak = speech && voices.length > 0;
  return (
    <div class="cue-sound">
      {!canSpeak && <p class="panel">{text.noVoice}</p>}
      <Button kind="quiet" small icon="sound" onClick={check}>
        {text.check}
      </Button>
      {isOpen && <VoiceSheet onClose={() => setOpen(false)} />}
    </div>
  );
}
