import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { roomText } from "../../text/app/room/index.ts";
import { steeringText } from "../../text/app/steering/index.ts";
import { NameField } from "../door/NameField.tsx";
import { lastName } from "../door/places.ts";
import { Button } from "../look/Button.tsx";
import { Form } from "../look/Form.tsx";
import { useText } from "../look/language.ts";
import { Sheet } from "../look/Sheet.tsx";
import { useBusy } from "../look/useBusy.ts";
import type { Inside } from "../room/inside.ts";

/** A player changes their name, or a spectator takes one. */
export function Rename({ connection, open }: Inside): JSX.Element {
  const text = useText(steeringText);
  const { playNext } = useText(roomText);
  const [name, setName] = useState(connection.me.name ?? "");
  const { error, run } = useBusy();
  const save = async (): Promise<void> => {
    await connection.setName(name);
    lastName.set(name);
    open(null);
  };
  return (
    <Sheet title={connection.me.name === null ? playNext : text.rename} onClose={() => open(null)}>
      <Form onSubmit={() => run(save)}>
        <NameField value={name} onChange={setName} error={error} />
        <Button kind="primary" type="submit">
          {text.save}
        </Button>
      </Form>
    </Sheet>
  );
}
