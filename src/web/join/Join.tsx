import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Connection, type JoinOptions, joinRoom } from "../../client/index.ts";
import { likeness } from "../../rooms/names.ts";
import { appText } from "../../text/messages/app.ts";
import { lastName } from "../session/places.ts";
import { HOME } from "../session/route.ts";
import { attempt, reasonOf } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { Form } from "../ui/Form.tsx";
import { useText } from "../ui/language.ts";
import { useBusy } from "../ui/useBusy.ts";
import { JoinScreen } from "./JoinScreen.tsx";
import { NameField } from "./NameField.tsx";

interface JoinProps {
  readonly code: string;
  readonly onEnter: (connection: Connection) => void;
  readonly onLost: () => void;
}

export function Join({ code, onEnter, onLost }: JoinProps): JSX.Element {
  const text = useText(appText).join;
  const [name, setName] = useState(lastName.get() ?? "");
  const [taken, setTaken] = useState<string | null>(null);
  const { busy, error, run, clear } = useBusy();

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

  return (
    <JoinScreen eyebrow={text.room({ code })} title={text.invited}>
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

/** A name alone never gets a seat: the host is asked. */
async function askForSeat(connection: Connection, name: string): Promise<void> {
  const owner = connection.room.members.find(
    (member) => !member.left && member.name !== null && likeness(member.name) === likeness(name),
  );
  if (owner) await connection.askForSeat(owner.id);
}
