import type { JSX } from "preact";
import type { Connection } from "../../client/connection.ts";
import type { BaseEvent, BaseMove } from "../../engine/game.ts";
import type { Move } from "../../games/index.ts";
import { startWithBots } from "../session/bots.ts";
import { change, evening, wayOf } from "../session/device/evening.ts";
import { type LocalRoom, readyRoom } from "../session/device/local-room.ts";
import { deviceSeason, showsStandings } from "../session/device/season.ts";
import { attempt } from "../ui/attempt.ts";
import { Extras } from "./Extras.tsx";
import { partOf, type RoomFacts } from "./index.ts";
import { Rematch } from "./Rematch.tsx";

export function factsOf({ host }: LocalRoom): RoomFacts {
  const { code, matches, members, firstLeg } = host.room;
  return {
    id: `${code}/${matches}`,
    isHost: true,
    remote: false,
    narrated: wayOf(evening.get()) === "console",
    bots: members.flatMap(({ bot, seat }) => (bot && seat !== null ? [seat] : [])),
    away: [],
    firstLeg,
    record: host.record,
  };
}

/** The same players again. A narrator is asked how to deal. */
export async function playAgain(room: LocalRoom): Promise<void> {
  // A return leg that is dealt again is still one, and keeps its pairs and its first leg.
  if (room.host.room.firstLeg && !room.host.view?.result) return room.host.dealAgain();
  const host = await readyRoom();
  if (wayOf(evening.get()) !== "console") await startWithBots(host);
}

interface GameScreenProps {
  readonly room: LocalRoom;
  /** Whose view to draw, if not the whole table's. */
  readonly as?: Connection | undefined;
  readonly beat?: BaseEvent | undefined;
}

/** The game's own screen, as a phone in a room would draw it. */
export function GameScreen({ room, as = room.table, beat }: GameScreenProps): JSX.Element | null {
  const { host } = room;
  const { view } = as;
  const Phone = view && partOf(view.game, "Phone");
  const after = (
    <Rematch
      returnLeg={host.room.hasReturnLeg ? () => host.start({ returnLeg: true }) : null}
      again={() => playAgain(room)}
      change={() => change({ stage: "players" })}
    />
  );
  return (
    Phone && (
      <Phone
        key={view.you}
        view={view}
        room={factsOf(room)}
        beat={beat ?? null}
        play={(move: BaseMove) => attempt(() => as.play(move as Move))}
        after={after}
        extras={
          <Extras
            connection={host}
            source={deviceSeason}
            onStandings={() => showsStandings.set(true)}
          />
        }
      />
    )
  );
}
