import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { voiceText } from "../../text/messages/voice.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { Select } from "../ui/Select.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { Switch } from "../ui/Switch.tsx";
import { useShared } from "../ui/shared.ts";
import { setChime, wantsChime } from "./chime.ts";
import { useNightSound } from "./nightSound.ts";
import { setSoundSettings, soundSettings } from "./settings.ts";
import { useVoices } from "./speech.ts";
import { soundCheck, sounding, turnOff, turnOn } from "./voice.ts";

/** Long enough to hear the night's sound under the voice, and to set the volume by it. */
const CHECK_MS = 5000;

export function VoiceSheet({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const text = useText(voiceText);
  const isSounding = useShared(sounding);
  const { speech, stings, night } = useShared(soundSettings);
  const chimes = useShared(wantsChime);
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
            onChange={(speech) => setSoundSettings({ speech })}
          />
          {speech && <VoiceChoice onChosen={check} />}
          <Switch
            label={text.stings}
            checked={stings}
            onChange={(stings) => setSoundSettings({ stings })}
          />
          <Switch
            label={text.night}
            hint={text.nightHint}
            checked={night}
            onChange={(night) => setSoundSettings({ night })}
          />
        </>
      )}
      <Switch label={text.chime} hint={text.chimeHint} checked={chimes} onChange={setChime} />
    </Sheet>
  );
}

function VoiceChoice({ onChosen }: { readonly onChosen: () => void }): JSX.Element {
  const text = useText(voiceText);
  const language = useLanguage();
  const chosen = useShared(soundSettings).voices;
  const voices = useVoices(language);
  if (voices.length === 0) return <p class="muted">{text.noVoice}</p>;
  const options = voices.map(({ voiceURI, name, localService }) => ({
    value: voiceURI,
    label: localService ? name : text.online({ name }),
  }));
  const choose = (voice: string): void => {
    setSoundSettings({ voices: { ...chosen, [language]: voice } });
    onChosen();
  };
  return (
    <Select label={text.voice} options={options} value={chosen[language] ?? ""} onChange={choose} />
  );
}
