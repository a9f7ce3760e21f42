import type { Connection } from "../../client/index.ts";
import type { MemberView } from "../../rooms/view.ts";
import { isAlone, isAway, isInCharge, localTime } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import type { RoomFacts } from "./index.ts";

/** On a shared phone the controls are its owner's, whoever's view is `shown`. */
export function factsOf(connection: Connection, shown: Connection): RoomFacts {
  const { room } = shown;
  const seatsOf = (test: (member: MemberView) => boolean): number[] =>
    room.members.filter(test).flatMap(({ seat }) => seat ?? []);
  const timed = room.clocks.find(({ totalMs }) => totalMs !== null);
  const mayPlayOut = isAlone(connection) && isInCharge(connection);
  return {
    id: `${room.code}/${room.matches}`,
    isHost: isInCharge(connection),
    remote: room.settings.remote,
    narrated: room.narrator !== null,
    bots: seatsOf(({ bot }) => bot !== null),
    away: seatsOf(isAway),
    clock: timed && { endsAt: localTime(shown, timed.endsAt ?? 0), pausedMs: timed.leftMs },
    firstLeg: room.firstLeg,
    record: () => connection.record(),
    isAlone: isAlone(connection),
    playOut: mayPlayOut ? (): void => void attempt(connection.playOut) : undefined,
    isPlayingOut: room.isPlayingOut,
  };
}
