import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { voiceText } from "../../text/voice/index.ts";
import { Button } from "../look/Button.tsx";
import { useLanguage, useText } from "../look/language.ts";
import { Select } from "../look/Select.tsx";
import { Sheet } from "../look/Sheet.tsx";
import { Switch } from "../look/Switch.tsx";
import { useShared } from "../look/shared.ts";
import { setTastes, tastes } from "./settings.ts";
import { useNightSound } from "./useNightSound.ts";
import { useVoices } from "./useVoices.ts";
import { soundCheck, sounding, turnOff, turnOn } from "./voice.ts";

/** Long enough to hear the night's sound under the voice, and to set the volume by it. */
const CHECK_MS = 5000;

export function VoiceSheet({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const text = useText(voiceText);
  const isSounding = useShared(sounding);
  const { speech, stings, night } = useShared(tastes);
  const [checks, setChecks] = useState(0);
  const [isChecking, setChecking] = useState(false);
  useNightSound(isChecking);
  useEffect(() => {
    const timer = setTimeout(() => setChecking(false), CHECK_MS);
    return () => clearTimeout(timer);
  }, [checks]);

  function check(): void {
    soundCheck();
    setChecks(checks + 1);
    setChecking(true);
  }

  const action = (
    <>
      <div role="status">{checks > 0 && <p class="muted">{text.checkHint}</p>}</div>
      <Button kind="primary" icon="sound" onClick={check}>
        {text.check}
      </Button>
    </>
  );
  return (
    <Sheet title={text.title} onClose={onClose} action={action}>
      <Switch
        label={text.here}
        hint={text.hereHint}
        checked={isSounding}
        onChange={(on) => (on ? turnOn() : turnOff())}
      />
      {isSounding && (
        <>
          <Switch
            label={text.speech}
            checked={speech}
            onChange={(speech) => setTastes({ speech })}
          />
          {speech && <VoiceChoice onChosen={check} />}
          <Switch
            label={text.stings}
            checked={stings}
            onChange={(stings) => setTastes({ stings })}
          />
          <Switch
            label={text.night}
            hint={text.nightHint}
            checked={night}
            onChange={(night) => setTastes({ night })}
          />
        </>
      )}
    </Sheet>
  );
}

function VoiceChoice({ onChosen }: { readonly onChosen: () => void }): JSX.Element {
  const text = useText(voiceText);
  const language = useLanguage();
  const chosen = useShared(tastes).voices;
  const voices = useVoices(language);
  if (voices.length === 0) return <p class="muted">{text.noVoice}</p>;
  const options = voices.map(({ voiceURI, name, localService }) => ({
    value: voiceURI,
    label: localService ? name : text.online(name),
  }));
  const choose = (voice: string): void => {
    setTastes({ voices: { ...chosen, [language]: voice } });
    onChosen();
  };
  return (
    <Select label={text.voice} options={options} value={chosen[language] ?? ""} onChange={choose} />
  );
}
