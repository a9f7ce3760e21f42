import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import type { MemberId, Settings } from "../../rooms/room.ts";
import { entryOf } from "../../text/message.ts";
import { appText } from "../../text/messages/app.ts";
import { hostText } from "../../text/messages/host.ts";
import { seatsText } from "../../text/messages/seats.ts";
import { titleOf } from "../../text/rules/title.ts";
import { Keep } from "../season/Keep.tsx";
import { labelOf } from "../session/members.ts";
import { inPlay, memberById, type RoomProps } from "../session/room.ts";
import { useAnswer } from "../session/season.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { clockFace } from "../ui/Countdown.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { Select } from "../ui/Select.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { Switch } from "../ui/Switch.tsx";
import { Way } from "../ui/Way.tsx";
import "./host.css";

const SECONDS = [15, 30, 45, 60, 90, 120, 180, 300, 480, 600, 900];

/** How tonight's party plays. */
export function SetUp({ connection, open }: RoomProps): JSX.Element {
  const text = useText(hostText);
  const seats = useText(seatsText);
  const language = useLanguage();
  const { settings, rules, narratable, reachedPhases } = connection.room;
  const change = (changes: Partial<Settings>): Promise<boolean> =>
    attempt(() => connection.setSettings(changes));
  const setTimer = (phase: string, seconds: number): Promise<boolean> => {
    const { [phase]: _, ...others } = settings.timers;
    return change({ timers: seconds > 0 ? { ...others, [phase]: seconds } : others });
  };
  return (
    <Sheet title={text.setUp} onClose={() => open(null)}>
      {!inPlay(connection) && (
        <Way
          icon="book"
          title={text.changeGame}
          hint={titleOf(language, rules)}
          onClick={() => open({ type: "games" })}
        />
      )}
      <Way
        icon="seats"
        title={seats.title}
        hint={seats.way}
        onClick={() => open({ type: "seats" })}
      />
      <Choice
        label={text.where}
        options={[
          { value: false, label: text.together },
          { value: true, label: text.remote },
        ]}
        value={settings.remote}
        hint={settings.remote ? text.remoteHint : text.togetherHint}
        onChange={(remote) => change({ remote })}
      />
      {narratable && !connection.view && <Narrator connection={connection} />}
      <Switch
        label={text.lock}
        hint={text.lockHint}
        checked={settings.locked}
        onChange={(locked) => change({ locked })}
      />
      {settings.locked && <SpareKey connection={connection} />}
      <section class="timers">
        <h3 class="eyebrow">{text.timers}</h3>
        {connection.room.narrator !== null && <p class="muted">{text.timersOnlyShow}</p>}
        {reachedPhases.map((phase) => {
          const now = settings.timers[phase] ?? 0;
          const lengths = [...new Set([0, now, ...SECONDS])].sort((a, b) => a - b);
          return (
            <Select
              key={phase}
              label={entryOf(appText[language].phases, phase) ?? phase}
              options={lengths.map((value) => ({
                value,
                label: value > 0 ? clockFace(value) : text.noTimer,
              }))}
              value={now}
              onChange={(seconds) => setTimer(phase, seconds)}
            />
          );
        })}
      </section>
      <Keep connection={connection} />
    </Sheet>
  );
}

function SpareKey({ connection }: { readonly connection: Connection }): JSX.Element {
  const text = useText(hostText).spareKey;
  const { value, error } = useAnswer(connection.spareKey, connection);
  // The guest whom the lock is for may be looking at the television.
  const [isHidden, setIsHidden] = useState(memberById(connection, connection.me.id)?.screen);
  if (isHidden) return <Button onClick={() => setIsHidden(false)}>{text.show}</Button>;
  return (
    <div class="panel" role="status">
      <p>
        {text.label} <strong translate={false}>{value ?? error}</strong>
      </p>
      <p class="muted">{text.keep}</p>
    </div>
  );
}

type Teller = MemberId | "parlour" | "first-out";

function Narrator({ connection }: { readonly connection: Connection }): JSX.Element {
  const text = useText(hostText);
  const { narrator, settings, members } = connection.room;
  const people = members
    .filter(({ hasDevice, borrows }) => hasDevice && borrows === null)
    .filter(({ id, screen }) => !screen || id === connection.me.id || id === narrator)
    .map((member) => ({ value: member.id, label: labelOf(connection, member) }));
  async function appoint(teller: Teller): Promise<void> {
    const person = typeof teller === "number" ? teller : null;
    await connection.setSettings({ firstOutNarrates: teller === "first-out" });
    if (person !== narrator) await connection.setNarrator(person);
  }
  return (
    <Select<Teller>
      label={text.narrator}
      options={[
        { value: "parlour", label: text.parlour },
        { value: "first-out", label: text.firstOut },
        ...people,
      ]}
      value={narrator ?? (settings.firstOutNarrates ? "first-out" : "parlour")}
      onChange={(teller) => attempt(() => appoint(teller))}
    />
  );
}
