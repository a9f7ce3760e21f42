import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberId } from "../../rooms/room.ts";
import type { MemberView } from "../../rooms/view.ts";
import { appText } from "../../text/messages/app.ts";
import { lendingText } from "../../text/messages/lending.ts";
import { phonesFor } from "../session/members.ts";
import { inPlay, isInCharge, memberById, type RoomProps } from "../session/room.ts";
import { Button } from "../ui/Button.tsx";
import { Form } from "../ui/Form.tsx";
import { useText } from "../ui/language.ts";
import { NotAdded } from "../ui/NotAdded.tsx";
import { useNamesField } from "../ui/names-field.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { TextField } from "../ui/TextField.tsx";
import { useBusy } from "../ui/useBusy.ts";
import { PhonePicker } from "./PhonePicker.tsx";
import { TakeOff } from "./TakeOff.tsx";

/** Finds a phone for a member or, with no id, for someone who is not in the room yet. */
export function LendingSheet(
  props: RoomProps & { readonly id?: MemberId | undefined },
): JSX.Element {
  const member = memberById(props.connection, props.id ?? null);
  return member ? <Lend {...props} member={member} /> : <AddPlayer {...props} />;
}

function AddPlayer({ connection, open }: RoomProps): JSX.Element {
  const text = useText(lendingText).add;
  const { addPlayer, sharePhone } = useText(appText).lobby;
  const [picked, pick] = useState(connection.me.id);
  const mayChoose = isInCharge(connection);
  const phones = phonesFor(connection);
  const phone = phones.find(({ id }) => id === picked) ?? phones[0];
  const { field, add } = useNamesField(
    (name) => connection.addPlayer(name, { phone: mayChoose ? phone?.id : picked }),
    () => open(null),
  );
  const [isAsking, setAsking] = useState(false);
  const close = (): void => (field.value.trim() ? setAsking(true) : open(null));
  const isOwn = !mayChoose || phone?.id === connection.me.id;
  const action = (
    <Button kind="primary" disabled={mayChoose && !phone} onClick={add}>
      {isOwn || !phone ? text.toMine : text.toTheirs({ name: phone.name ?? "" })}
    </Button>
  );
  return (
    <Sheet title={mayChoose ? addPlayer : sharePhone} action={action} onClose={close}>
      <Form onSubmit={() => (!mayChoose || phone) && add()}>
        <TextField
          label={text.name}
          hint={inPlay(connection) ? text.nextGame : text.how}
          {...field}
          autofocus
          autocapitalize="words"
          enterkeyhint="done"
          spellcheck={false}
        />
      </Form>
      {mayChoose ? (
        <PhonePicker
          connection={connection}
          phones={phones}
          picked={phone}
          onPick={({ id }) => pick(id)}
        />
      ) : (
        <TakeOff connection={connection} open={open} />
      )}
      {isAsking && (
        <NotAdded typed={field.value} onDrop={() => open(null)} onClose={() => setAsking(false)} />
      )}
    </Sheet>
  );
}

/** No phone is picked beforehand: whoever has it can open this seat's secrets. */
function Lend({ connection, open, member }: RoomProps & { member: MemberView }): JSX.Element {
  const text = useText(lendingText).lend;
  const [picked, pick] = useState<MemberId | null>(null);
  const { error, run } = useBusy();
  const name = member.name ?? "";
  const phones = phonesFor(connection, member);
  const phone = phones.find(({ id }) => id === picked);
  const lend = (): Promise<void> =>
    run(async () => {
      await connection.lend(member.id, picked);
      open(null);
    });
  const action = (
    <Button kind="primary" disabled={!phone} onClick={lend}>
      {phone ? text.use({ name: phone.name ?? "" }) : text.pick}
    </Button>
  );
  const hasOwn = member.hasDevice && member.connected && member.borrows === null;
  return (
    <Sheet title={text.title({ name })} action={action} onClose={() => open(null)}>
      <p>{text.why({ name })}</p>
      {hasOwn && <p class="field-error">{text.stillOn({ name })}</p>}
      <PhonePicker
        connection={connection}
        phones={phones}
        picked={phone}
        onPick={({ id }) => pick(id)}
      />
      {error && (
        <p class="field-error" role="alert">
          {error}
        </p>
      )}
    </Sheet>
  );
}
