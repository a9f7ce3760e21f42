import type { JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import type { AnyView } from "../../games/index.ts";
import { listOf } from "../../text/language.ts";
import { appText } from "../../text/messages/app.ts";
import { isInCharge } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";

interface RegroupingProps {
  readonly connection: Connection;
  readonly view: AnyView;
}

const MOST_NAMED = 3;

/** Between a tournament's stages, the room waits for players to change seats. */
export function Regrouping({ connection, view }: RegroupingProps): JSX.Element {
  const text = useText(appText).room;
  const language = useLanguage();
  const { me, room } = connection;
  const names = room.regrouping.map((seat) => view.players[seat]?.name ?? "");
  const isAwaited = me.seat !== null && room.regrouping.includes(me.seat);
  const others =
    names.length > MOST_NAMED
      ? text.regroupMany({ count: names.length })
      : text.regroup({ names: listOf(language, names) });
  return (
    <footer class="dock">
      <p role="status">{isAwaited ? text.regroupYou : others}</p>
      {isAwaited && (
        <Button kind="primary" onClick={() => attempt(connection.regrouped)}>
          {text.regrouped}
        </Button>
      )}
      {!isAwaited && isInCharge(connection) && (
        <Button small icon="skip" onClick={() => attempt(connection.carryOn)}>
          {text.carryOn}
        </Button>
      )}
    </footer>
  );
}
