import type { JSX } from "preact";
import { appText } from "../../text/messages/app.ts";
import { hostName, memberById, type RoomProps } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";

/** What a guest can do in the lobby: wait, or ask to be dealt in. */
export function Waiting(props: RoomProps & { readonly isShared: boolean }): JSX.Element {
  const { connection, open, isShared } = props;
  const text = useText(appText).lobby;
  const { playNext } = useText(appText).room;
  const { me, room } = connection;
  const isOut = me.name === null ? !isShared : memberById(connection, me.id)?.sitsOut;
  const comeIn = (): unknown =>
    me.name === null ? open({ type: "name" }) : attempt(() => connection.sitOut(me.id, false));
  const host = hostName(connection);
  if (!isOut) {
    return (
      <>
        {me.name !== null && !room.settings.locked && (
          <Button kind="quiet" small icon="plus" onClick={() => open({ type: "lending" })}>
            {text.sharePhone}
          </Button>
        )}
        <p class="waiting">{host ? text.waitingFor({ host }) : text.waitingForHost}</p>
      </>
    );
  }
  return (
    <Button kind="primary" onClick={comeIn}>
      {playNext}
    </Button>
  );
}
