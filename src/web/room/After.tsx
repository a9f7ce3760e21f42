import type { JSX } from "preact";
import { afterText } from "../../text/messages/after.ts";
import { appText } from "../../text/messages/app.ts";
import { Rematch } from "../games/Rematch.tsx";
import { chooseAgain, hostName, isAlone, isInCharge, type RoomProps } from "../session/room.ts";
import { useText } from "../ui/language.ts";

/** What comes after a result: a return leg, the same again, or back to the lobby. */
export function After({ connection }: RoomProps): JSX.Element {
  const { me, room } = connection;
  const plain = useText(appText).room;
  const swapped = useText(afterText);
  if (!isInCharge(connection)) {
    const host = hostName(connection);
    const text = room.hasReturnLeg ? swapped : plain;
    return <p class="waiting">{host ? text.nextUp({ host }) : text.hostNextUp}</p>;
  }
  const again = (): Promise<void> => {
    // A standing narrator is asked how to deal, for the table may have real cards.
    if (me.narrator && me.seat === null) return connection.abandon();
    return isAlone(connection) ? chooseAgain(connection) : connection.start({ fit: true });
  };
  return (
    <Rematch
      returnLeg={room.hasReturnLeg ? () => connection.start({ returnLeg: true }) : null}
      again={room.table.fit === null ? null : again}
      change={connection.abandon}
    />
  );
}
