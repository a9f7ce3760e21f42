import type { JSX } from "preact";
import { lobbyText } from "../../text/app/lobby/index.ts";
import { roomText } from "../../text/app/room/index.ts";
import { attempt } from "../look/attempt.ts";
import { Button } from "../look/Button.tsx";
import { useText } from "../look/language.ts";
import { hostName, type Inside, memberById } from "../room/inside.ts";

/** What a guest can do in the lobby: wait, or ask to be dealt in. */
export function Waiting(props: Inside & { readonly isShared: boolean }): JSX.Element {
  const { connection, open, isShared } = props;
  const text = useText(lobbyText);
  const { playNext } = useText(roomText);
  const { me } = connection;
  const isOut = me.name === null ? !isShared : memberById(connection, me.id)?.sitsOut;
  const comeIn = (): unknown =>
    me.name === null ? open({ type: "name" }) : attempt(() => connection.sitOut(me.id, false));
  if (!isOut) return <p class="waiting">{text.waitingFor(hostName(connection))}</p>;
  return (
    <Button kind="primary" onClick={comeIn}>
      {playNext}
    </Button>
  );
}
