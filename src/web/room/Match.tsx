import type { JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import type { BaseMove } from "../../engine/game.ts";
import type { AnyView, Move } from "../../games/index.ts";
import type { MemberView } from "../../rooms/view.ts";
import { Exclamations } from "../chat/Exclamations.tsx";
import { Extras } from "../games/Extras.tsx";
import { partOf, type RoomFacts } from "../games/index.ts";
import { beatNow, isAway, isInCharge, localTime, type RoomProps } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import { After } from "./After.tsx";
import { Regrouping } from "./Regrouping.tsx";

interface MatchProps extends RoomProps {
  readonly view: AnyView;
  readonly isShared: boolean;
}

/** Hands the match to its game's screens. */
export function Match({ connection, open, view, isShared }: MatchProps): JSX.Element | null {
  const { me, room } = connection;
  const Game = partOf(view.game, isShared ? "SharedScreen" : "Phone");
  const running = beatNow(connection);
  const isRegrouping = !running && room.regrouping.length > 0;
  // The beat that said who sits where stays up until everyone has moved.
  const beat = isRegrouping ? room.beats.at(-1) : running;
  const play = (move: BaseMove): Promise<boolean> => attempt(() => connection.play(move as Move));
  if (!Game) return null;
  return (
    <>
      {me.channels.exclaim && !beat && <Exclamations connection={connection} />}
      <Game
        key={room.matches}
        view={view}
        room={factsOf(connection)}
        beat={beat?.event ?? null}
        play={play}
        after={<After connection={connection} open={open} />}
        extras={<Extras connection={connection} />}
      />
      {isRegrouping && <Regrouping connection={connection} view={view} />}
    </>
  );
}

function factsOf(connection: Connection): RoomFacts {
  const { room } = connection;
  const seatsOf = (test: (member: MemberView) => boolean): number[] =>
    room.members.filter(test).flatMap(({ seat }) => seat ?? []);
  const timed = room.clocks.find(({ totalMs }) => totalMs !== null);
  return {
    id: `${room.code}/${room.matches}`,
    isHost: isInCharge(connection),
    remote: room.settings.remote,
    narrated: room.narrator !== null,
    bots: seatsOf(({ bot }) => bot !== null),
    away: seatsOf(isAway),
    clock: timed && { endsAt: localTime(connection, timed.endsAt ?? 0), pausedMs: timed.leftMs },
  };
}
