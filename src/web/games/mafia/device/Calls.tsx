// The device lies in the middle and calls to closed eyes, through every watch of the night.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { at } from "../../../../engine/plain.ts";
import { joined } from "../../../../text/join.ts";
import { deviceText } from "../../../../text/messages/device.ts";
import { Moment } from "../../../art/Moment.tsx";
import { evening } from "../../../session/device/evening.ts";
import { attempt } from "../../../ui/attempt.ts";
import { useText } from "../../../ui/language.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { useShared } from "../../../ui/shared.ts";
import { useNightSound } from "../../../voice/nightSound.ts";
import { Aloud } from "../console/Aloud.tsx";
import { note } from "../console/journal.ts";
import { playChoice } from "../console/room.ts";
import { nightfall } from "../console/script/news.ts";
import type { Prompter } from "../console/script/prompter.ts";
import { useCalls } from "../console/useCalls.ts";
import { Awake } from "./Awake.tsx";
import { type Call, callsFor } from "./call-list.ts";
import { placeInNight, watchEnding } from "./lap.ts";
import { isRetake } from "./picks.ts";
import type { DeviceProps } from "./props.ts";
import { nightIn } from "./seats.ts";
import { isAwaited } from "./woken.ts";
import "./Calls.css";

interface CallsProps extends DeviceProps {
  readonly prompter: Prompter;
  /** The calls stop while the menu is open. */
  readonly isMenuOpen: boolean;
}

const CLOSING_MS = 3000;

export function Calls(props: CallsProps): JSX.Element {
  const { room, view, journal, prompter, isMenuOpen } = props;
  const calls = callsFor(prompter, view, useShared(evening));
  const call = calls.find(({ id }) => !journal.notes[id]);
  // Not stored: after a reload, eyes must be closed again before the night goes on.
  const [isDark, setDark] = useState(false);
  useEffect(() => {
    if (isMenuOpen) setDark(false);
  }, [isMenuOpen]);
  // Nobody can see a button, so one watch gives way to the next by itself.
  const isWatchOver = isDark && !call;
  useEffect(() => {
    if (!isWatchOver) return;
    const ending = { moves: watchEnding(nightIn(props)) };
    void attempt(() => playChoice(room.host, view, ending)).then((ok) => ok || setDark(false));
  }, [isWatchOver, view.step]);
  useNightSound(isDark);

  const title = prompter.screens.night({ round: view.round });
  if (isDark && call) return <Calling key={call.id} {...props} call={call} />;
  if (isDark) {
    return (
      <Screen class="mafia cue" time="night" theme={view.rules.theme} title={title}>
        <Moment kind="eyes-closed" class="cue-picture" />
      </Screen>
    );
  }
  const isStart = call === calls[0] && placeInNight(view).lap === 1;
  const { again, closeEyes } = prompter.text.say;
  const isAgain = isRetake(view, journal.notes, "call");
  const opening = [...(isStart ? nightfall(prompter, view) : []), prompter.calls.closeEyes];
  const said = isAgain ? [again, closeEyes] : opening;
  const { layDown } = deviceText[prompter.language].calls;
  const aside = joined(prompter.language, "sentences", [isAgain && again, layDown]);
  const lines = said.map((text, index) => ({
    id: `${index}`,
    text,
    pauseMs: index === said.length - 1 ? CLOSING_MS : 0,
  }));
  return (
    <Aloud
      key={isMenuOpen}
      cue={{ id: "device/calls", title, aside }}
      lines={lines}
      theme={view.rules.theme}
      onDone={() => setDark(true)}
    />
  );
}

function Calling(props: CallsProps & { readonly call: Call }): JSX.Element {
  const { view, journal, prompter, call } = props;
  const text = useText(deviceText).calls;
  const { id, woken, isOpen, lines } = call;
  const [repeats, setRepeats] = useState(0);
  const isActing = woken?.type === "actor";
  const line = useCalls(`${id}/${repeats}`, lines, () =>
    isOpen && isActing && isAwaited(nightIn(props), woken.role)
      ? setRepeats(repeats + 1)
      : note(journal, id, [0]),
  );
  const said = Math.max(
    0,
    lines.findIndex((each) => each.id === line?.id),
  );
  // An answer stays while its role is told to sleep, in case they tapped late.
  const awake = isOpen || (isActing && said === 0) ? woken : null;
  const title =
    awake &&
    (awake.type === "player" ? prompter.who(awake.seat) : prompter.names[awake.role].title);
  const called = woken && (woken.type === "player" ? woken.seat : woken.role);
  return (
    <Screen
      class="mafia cue device-calls"
      time="night"
      theme={view.rules.theme}
      title={<bdi>{title ?? prompter.screens.night({ round: view.round })}</bdi>}
      hint={at(lines, 0).text}
    >
      {isOpen && (
        <progress aria-label={text.time} max={lines.length - 1} value={lines.length - 1 - said} />
      )}
      <div class="cue-work" data-call={isOpen ? called : undefined}>
        {awake ? (
          <Awake {...props} woken={awake} isOpen={isOpen} />
        ) : (
          <Moment kind="eyes-closed" class="cue-picture" />
        )}
      </div>
    </Screen>
  );
}
