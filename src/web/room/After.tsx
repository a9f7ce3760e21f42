import type { JSX } from "preact";
import { roomText } from "../../text/app/room/index.ts";
import { attempt } from "../look/attempt.ts";
import { Button } from "../look/Button.tsx";
import { useText } from "../look/language.ts";
import { hostName, type Inside, steers } from "./inside.ts";

/** What comes after a result: the same again, or back to the lobby. */
export function After({ connection }: Inside): JSX.Element {
  const text = useText(roomText);
  if (!steers(connection)) return <p class="waiting">{text.nextUp(hostName(connection))}</p>;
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
