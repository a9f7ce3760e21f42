import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { appText } from "../../text/messages/app.ts";
import { hostText } from "../../text/messages/host.ts";
import { NameField } from "../join/NameField.tsx";
import { lastName } from "../session/places.ts";
import type { RoomProps } from "../session/room.ts";
import { Button } from "../ui/Button.tsx";
import { Form } from "../ui/Form.tsx";
import { useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { useBusy } from "../ui/useBusy.ts";

/** A player changes their name, or a spectator takes one. */
export function Rename({ connection, open }: RoomProps): JSX.Element {
  const text = useText(hostText);
  const { playNext } = useText(appText).room;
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
