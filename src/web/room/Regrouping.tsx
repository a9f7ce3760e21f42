import type { JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import type { AnyView } from "../../games/index.ts";
import { roomText } from "../../text/app/room/index.ts";
import { listOf } from "../../text/language.ts";
import { attempt } from "../look/attempt.ts";
import { Button } from "../look/Button.tsx";
import { useLanguage, useText } from "../look/language.ts";
import { steers } from "./inside.ts";

interface RegroupingProps {
  readonly connection: Connection;
  readonly view: AnyView;
}

const MOST_NAMED = 3;

/** Between a tournament's stages, the room waits for players to change seats. */
export function Regrouping({ connection, view }: RegroupingProps): JSX.Element {
  const text = useText(roomText);
  const language = useLanguage();
  const { me, room } = connection;
  const names = room.regrouping.map((seat) => view.players[seat]?.name ?? "");
  const isAwaited = me.seat !== null && room.regrouping.includes(me.seat);
  const others =
    names.length > MOST_NAMED
      ? text.regroupMany(names.length)
      : text.regroup(listOf(language, names));
  return (
    <footer class="dock">
      <p role="status">{isAwaited ? text.regroupYou : others}</p>
      {isAwaited && (
        <Button kind="primary" onClick={() => attempt(connection.regrouped)}>
          {text.regrouped}
        </Button>
      )}
      {!isAwaited && steers(connection) && (
        <Button small icon="skip" onClick={() => attempt(connection.carryOn)}>
          {text.carryOn}
        </Button>
      )}
    </footer>
  );
}
