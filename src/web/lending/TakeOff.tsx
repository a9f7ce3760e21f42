import type { JSX } from "preact";
import type { MemberId } from "../../rooms/room.ts";
import { lendingText } from "../../text/messages/lending.ts";
import { borrowersOf, inPlay, type RoomProps } from "../session/room.ts";
import { CommandButton } from "../ui/CommandButton.tsx";
import { useText } from "../ui/language.ts";

/** Takes back a name that was typed on this phone. A seat in play is the host's to deal with. */
export function TakeOff({ connection, open }: RoomProps): JSX.Element {
  const text = useText(lendingText).takeOff;
  const added = borrowersOf(connection, connection.me.id).filter(
    ({ hasDevice, seat }) => !hasDevice && (seat === null || !inPlay(connection)),
  );
  const remove = async (id: MemberId): Promise<void> => {
    const borrowed = await connection.borrow(id);
    await borrowed.leave().finally(borrowed.close);
  };
  return (
    <>
      {added.map((member) => {
        const name = member.name ?? "";
        return (
          <CommandButton
            key={member.id}
            label={text.remove({ name })}
            ask={[text.ask({ name }), text.why]}
            work={() => remove(member.id)}
            onDone={() => open(null)}
          />
        );
      })}
    </>
  );
}
