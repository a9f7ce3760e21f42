import type { JSX } from "preact";
import { appText } from "../../text/messages/app.ts";
import { hostName, isInCharge, type RoomProps } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";

/** What comes after a result: the same again, or back to the lobby. */
export function After({ connection }: RoomProps): JSX.Element {
  const text = useText(appText).room;
  const host = hostName(connection);
  if (!isInCharge(connection))
    return <p class="waiting">{host ? text.nextUp({ host }) : text.hostNextUp}</p>;
  // A standing narrator is asked how to deal, for the table may have real cards.
  const { me } = connection;
  const isAsked = me.narrator && me.seat === null;
  const again = (): Promise<void> =>
    isAsked ? connection.abandon() : connection.start({ fit: true });
  return (
    <div class="after">
      {connection.room.table.fit !== null && (
        <Button kind="primary" onClick={() => attempt(again)}>
          {text.again}
        </Button>
      )}
      <Button kind="quiet" small onClick={() => attempt(connection.abandon)}>
        {text.change}
      </Button>
    </div>
  );
}
