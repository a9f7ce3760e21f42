import type { JSX } from "preact";
import { afterText } from "../../text/messages/after.ts";
import { seatsText } from "../../text/messages/seats.ts";
import type { RoomProps } from "../session/room.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import "./LobbyWays.css";
import { peopleToSeat } from "./order.ts";

/** Fewer than this sit in the same circle whatever their order. */
const FEWEST_TO_SEAT = 3;

/** The lobby's quiet ways to a club's things. Each appears only once it has a use. */
export function LobbyWays({ connection, open }: RoomProps): JSX.Element {
  const text = useText(seatsText);
  const { lastGame } = useText(afterText);
  const { me, room } = connection;
  const canSeat = !room.settings.remote && peopleToSeat(connection).length >= FEWEST_TO_SEAT;
  return (
    <div class={`lobby-ways ${room.settings.remote ? "" : "together"}`}>
      {me.host && canSeat && (
        <Button small kind="quiet" icon="seats" onClick={() => open({ type: "seats" })}>
          {text.title}
        </Button>
      )}
      {/* The host chose when to leave the result. A guest did not. */}
      {!me.host && room.matches > 0 && (
        <Button small kind="quiet" icon="save" onClick={() => open({ type: "last-game" })}>
          {lastGame}
        </Button>
      )}
      {room.matches > 0 && (
        <Button small kind="quiet" icon="cup" onClick={() => open({ type: "standings" })}>
          {text.standings}
        </Button>
      )}
    </div>
  );
}
