import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Connection, type JoinOptions, joinRoom } from "../../client/index.ts";
import { likeness } from "../../rooms/names.ts";
import { appText } from "../../text/messages/app.ts";
import { lastName } from "../session/places.ts";
import { HOME } from "../session/route.ts";
import { attempt, reasonOf } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { Form } from "../ui/Form.tsx";
import { useText } from "../ui/language.ts";
import { Screen } from "../ui/Screen.tsx";
import { useAfter } from "../ui/useAfter.ts";
import { useBusy } from "../ui/useBusy.ts";
import { JoinScreen } from "./JoinScreen.tsx";
import { NameField } from "./NameField.tsx";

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
  const [taken, setTaken] = useState<string | null>(null);
  const { busy, error, run, clear } = useBusy();
  const [status, setStatus] = useState<number | null>(null);
  const hasWaited = useAfter(LOOK_UP_MS);
  useEffect(() => void lookUp(code).then(setStatus), [code]);
  useEffect(() => void (status === 404 && onLost()), [status]);

  const join = (options: JoinOptions, claims: boolean = false): Promise<void> =>
    run(async () => {
      try {
        const connection = await joinRoom(HOME, code, options);
        if (options.name) lastName.set(options.name);
        if (claims) await attempt(() => askForSeat(connection, name));
        onEnter(connection);
      } catch (refusal) {
        const reason = reasonOf(refusal)?.type;
        setTaken(reason === "name-taken" ? name : null);
        if (reason === "no-such-room") onLost();
        throw refusal;
      }
    });
  const isTaken = taken === name;
  const rename = (next: string): void => {
    setName(next);
    clear();
  };

  const room = text.room({ code });
  if (status === 404 || (status === null && !hasWaited)) return <Screen title={room} centred />;
  return (
    <JoinScreen {...(status === 200 ? { eyebrow: room, title: text.invited } : { title: room })}>
      <Form onSubmit={() => join({ name })}>
        <NameField value={name} onChange={rename} error={isTaken ? text.taken : error} />
        {isTaken && (
          <Button kind="primary" onClick={() => join({}, true)}>
            {text.itIsMe}
          </Button>
        )}
        <Button kind={isTaken ? "secondary" : "primary"} type="submit" aria-busy={busy}>
          {text.join}
        </Button>
      </Form>
      <Button kind="quiet" small onClick={() => join({})}>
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

/** A name alone never gets a seat: the host is asked. */
async function askForSeat(connection: Connection, name: string): Promise<void> {
  const owner = connection.room.members.find(
    (member) => !member.left && member.name !== null && likeness(member.name) === likeness(name),
  );
  if (owner) await connection.askForSeat(owner.id);
}
