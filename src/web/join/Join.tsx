import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Connection, JoinOptions } from "../../client/index.ts";
import type { Reason } from "../../engine/refusal.ts";
import type { MemberId } from "../../rooms/room.ts";
import { appText } from "../../text/messages/app.ts";
import { joinHere } from "../session/entering.ts";
import { lastName } from "../session/places.ts";
import { HOME } from "../session/route.ts";
import { attempt, reasonOf } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { Form } from "../ui/Form.tsx";
import { useText } from "../ui/language.ts";
import { lazy } from "../ui/lazy.tsx";
import { Screen } from "../ui/Screen.tsx";
import { useAfter } from "../ui/useAfter.ts";
import { useBusy } from "../ui/useBusy.ts";
import { useIsWide } from "../ui/useIsWide.ts";
import { JoinScreen } from "./JoinScreen.tsx";
import { NameField } from "./NameField.tsx";

const SpareKey = lazy(async () => (await import("./SpareKey.tsx")).SpareKey);

interface JoinProps {
  readonly code: string;
  readonly onEnter: (connection: Connection) => void;
  readonly onLost: () => void;
}

/** A slow answer must not keep a guest at the door. Joining will tell them the same. */
const LOOK_UP_MS = 3000;

export function Join({ code, onEnter, onLost }: JoinProps): JSX.Element {
  const text = useText(appText).join;
  const [name, setName] = useState(lastName.get() ?? "");
  const [refused, setRefused] = useState<(Reason & { readonly id?: MemberId }) | null>(null);
  // Null until a lock has been met.
  const [spareKey, setSpareKey] = useState<string | null>(null);
  // A wide screen that only watches shows the shared view.
  const screen = useIsWide();
  const { busy, error, run, clear } = useBusy();
  const [status, setStatus] = useState<number | null>(null);
  const hasWaited = useAfter(LOOK_UP_MS);
  useEffect(() => void lookUp(code).then(setStatus), [code]);
  useEffect(() => void (status === 404 && onLost()), [status]);

  const join = (options: JoinOptions, asksFor?: MemberId): Promise<void> =>
    run(async () => {
      try {
        const connection = await joinHere(code, { ...options, ...(spareKey && { spareKey }) });
        if (options.name) lastName.set(options.name);
        // A name alone never gets a seat: the host is asked.
        if (asksFor !== undefined) await attempt(() => connection.askForSeat(asksFor));
        onEnter(connection);
      } catch (refusal) {
        const reason = reasonOf(refusal);
        setRefused(reason);
        if (reason?.type === "room-locked") setSpareKey(spareKey ?? "");
        if (reason?.type === "no-such-room") onLost();
        throw refusal;
      }
    });
  const isTaken = refused?.type === "name-taken";
  const isWrongKey = refused?.type === "wrong-spare-key";
  const nameError = isWrongKey ? null : error;
  const rename = (next: string): void => {
    setName(next);
    setRefused(null);
    clear();
  };

  const roomLabel = text.room({ code });
  if (status === 404 || (status === null && !hasWaited))
    return <Screen title={roomLabel} centred />;
  return (
    <JoinScreen
      {...(status === 200 ? { eyebrow: roomLabel, title: text.invited } : { title: roomLabel })}
    >
      <Form onSubmit={() => join({ name })}>
        <NameField value={name} onChange={rename} error={isTaken ? text.taken : nameError} />
        {spareKey !== null && (
          <SpareKey value={spareKey} onChange={setSpareKey} error={isWrongKey ? error : null} />
        )}
        {isTaken && (
          <Button kind="primary" disabled={busy} onClick={() => join({}, refused.id)}>
            {text.itIsMe}
          </Button>
        )}
        <Button kind={isTaken ? "secondary" : "primary"} type="submit" aria-busy={busy}>
          {text.join}
        </Button>
      </Form>
      <Button kind="quiet" small onClick={() => join({ screen })}>
        {text.watch}
      </Button>
    </JoinScreen>
  );
}

/** The server counts a wrong code here as it does in a join. With no answer, the status is 0. */
function lookUp(code: string): Promise<number> {
  return fetch(`${HOME}api/rooms/${code}`, { method: "HEAD" }).then(
    ({ status }) => status,
    () => 0,
  );
}
