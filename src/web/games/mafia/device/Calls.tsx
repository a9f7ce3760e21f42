// The device lies in the middle and calls each role to closed eyes. Whoever wakes taps a name.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import { findingFrom } from "../../../../games/mafia/night/picks.ts";
import { powerOf } from "../../../../games/mafia/night/plan.ts";
import { situationOf } from "../../../../games/mafia/night/preview.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import type { RoleId } from "../../../../games/mafia/rules.ts";
import { deviceText } from "../../../../text/messages/device.ts";
import { Moment } from "../../../art/Moment.tsx";
import { evening } from "../../../session/device/evening.ts";
import { useText } from "../../../ui/language.ts";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { useShared } from "../../../ui/shared.ts";
import { useNightSound } from "../../../voice/nightSound.ts";
import { Aloud } from "../console/Aloud.tsx";
import { keepJournal, note } from "../console/journal.ts";
import { nightfall } from "../console/script/news.ts";
import { findingInWords } from "../console/script/night.ts";
import type { Prompter } from "../console/script/prompter.ts";
import { Thumb } from "../console/Thumb.tsx";
import { useCalls } from "../console/useCalls.ts";
import { livingOf } from "../facts.ts";
import { plainToken } from "../parts/tokens.tsx";
import { type Call, callsFor, heldPicks, pickId, tappers } from "./night.ts";
import type { DeviceProps } from "./props.ts";
import "./Calls.css";

interface CallsProps extends DeviceProps {
  readonly secrets: MafiaView;
  readonly prompter: Prompter;
  /** The calls stop while the menu is open. */
  readonly isMenuOpen: boolean;
}

const CLOSING_MS = 3000;

export function Calls(props: CallsProps): JSX.Element | null {
  const { view, journal, prompter, isMenuOpen } = props;
  const calls = callsFor(prompter, view, useShared(evening));
  const call = calls.find(({ id }) => !journal.notes[id]);
  // Not stored: after a reload, eyes must be closed again before the night goes on.
  const [isDark, setDark] = useState(false);
  useEffect(() => {
    if (isMenuOpen) setDark(false);
  }, [isMenuOpen]);
  useNightSound(isDark);
  if (isDark) return call ? <Calling key={call.id} {...props} call={call} /> : null;
  const said = [...(call === calls[0] ? nightfall(prompter, view) : []), prompter.calls.closeEyes];
  const lines = said.map((text, index) => ({
    id: `${index}`,
    text,
    pauseMs: index === said.length - 1 ? CLOSING_MS : 0,
  }));
  return (
    <Aloud
      key={isMenuOpen}
      cue={{
        id: "device/calls",
        title: prompter.screens.night({ round: view.round }),
        aside: deviceText[prompter.language].calls.layDown,
      }}
      lines={lines}
      theme={view.rules.theme}
      onDone={() => setDark(true)}
    />
  );
}

function Calling(props: CallsProps & { readonly call: Call }): JSX.Element {
  const { view, secrets, journal, prompter, call } = props;
  const text = useText(deviceText).calls;
  const { id, role, isOpen, lines } = call;
  const [repeats, setRepeats] = useState(0);
  // The pack are never all dead, so waiting for them alone tells nothing.
  const power = role && powerOf(role);
  const hasPicked = heldPicks(secrets, journal.notes).some(({ act }) => act === power?.act);
  const isAwaited = isOpen && power?.joint && !hasPicked;
  const line = useCalls(`${id}/${repeats}`, lines, () =>
    isAwaited ? setRepeats(repeats + 1) : note(journal, id, [0]),
  );
  const said = Math.max(
    0,
    lines.findIndex((each) => each.id === line?.id),
  );
  // An answer stays while its role is told to sleep, in case they tapped late.
  const isAwake = role !== null && (isOpen || said === 0);
  return (
    <Screen
      class="mafia cue device-calls"
      time="night"
      theme={view.rules.theme}
      title={isAwake ? prompter.names[role].title : prompter.screens.night({ round: view.round })}
      hint={at(lines, 0).text}
    >
      {isOpen && (
        <progress aria-label={text.time} max={lines.length - 1} value={lines.length - 1 - said} />
      )}
      <div class="cue-work" data-call={isOpen ? role : undefined}>
        {isAwake ? (
          <Awake {...props} role={role} />
        ) : (
          <Moment kind="eyes-closed" class="cue-picture" />
        )}
      </div>
    </Screen>
  );
}

function Awake(props: CallsProps & { readonly call: Call; readonly role: RoleId }): JSX.Element {
  const { view, secrets, journal, prompter, role, call } = props;
  const text = useText(deviceText).calls;

  const [isMissed, setMissed] = useState(false);
  const own = heldPicks(secrets, journal.notes).filter(
    ({ seat }) => at(secrets.players, seat).role === role,
  );
  const living = livingOf(view);
  function tap(target: Seat): void {
    const seats = tappers(secrets, journal.notes, role, target);
    setMissed(seats.length === 0);
    const picks = seats.map((seat) => [pickId(view, seat), [target]]);
    keepJournal({ ...journal, notes: { ...journal.notes, ...Object.fromEntries(picks) } });
  }
  const findings = own.flatMap((pick) => findingFrom(situationOf(secrets), pick) ?? []);
  const isSpent =
    findings.length > 0 &&
    !living.some((seat) => tappers(secrets, journal.notes, role, seat).length > 0);

  return (
    <>
      {findings.map((finding) => (
        <div key={finding.seat} class="device-finding" role="status">
          <Thumb isDown={finding.side === "mafia"} />
          <h2>{findingInWords(prompter, finding)}</h2>
        </div>
      ))}
      {call.isOpen && !isSpent && (
        <>
          <PlayerPicker
            label={at(call.lines, 0).text}
            players={living.map((seat) => plainToken(view, seat))}
            picked={own.map(({ target }) => target)}
            onPick={tap}
          />
          <p class="mafia-status centred" role="status">
            {isMissed ? text.missed : ""}
          </p>
        </>
      )}
    </>
  );
}
