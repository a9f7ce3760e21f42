import type { JSX } from "preact";
import { afterText } from "../../text/messages/after.ts";
import { appText } from "../../text/messages/app.ts";
import { Rematch } from "../games/Rematch.tsx";
import { useRollCall } from "../lobby/useRollCall.tsx";
import { chooseAgain, startWithBots } from "../session/bots.ts";
import { hostName, isAlone, isInCharge, type RoomProps } from "../session/room.ts";
import { useText } from "../ui/language.ts";

/** What comes after a result: a return leg, the same again, or back to the lobby. */
export function After({ connection }: RoomProps): JSX.Element {
  const { me, room } = connection;
  const plain = useText(appText).room;
  const swapped = useText(afterText);
  const rollCall = useRollCall(connection);
  if (!isInCharge(connection)) {
    const host = hostName(connection);
    const text = room.hasReturnLeg ? swapped : plain;
    return <p class="waiting">{host ? text.nextUp({ host }) : text.hostNextUp}</p>;
  }
  const deal = (): Promise<void> =>
    isAlone(connection) ? chooseAgain(connection) : startWithBots(connection);
  // A standing narrator is asked how to deal, for the table may have real cards.
  const again = me.narrator && me.seat === null ? connection.abandon : () => rollCall.first(deal);
  // There is none once one of its players has been left out.
  const returnLeg = (): Promise<void> =>
    connection.room.hasReturnLeg ? connection.start({ returnLeg: true }) : deal();
  return (
    <>
      <Rematch
        returnLeg={room.hasReturnLeg ? () => rollCall.first(returnLeg) : null}
        again={room.table.fit === null ? null : again}
        change={connection.abandon}
      />
      {rollCall.sheet}
    </>
  );
}
