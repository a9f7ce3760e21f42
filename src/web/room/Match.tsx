import type { JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import type { BaseMove } from "../../engine/game.ts";
import type { Move } from "../../games/index.ts";
import { Exclamations } from "../chat/Exclamations.tsx";
import { Extras } from "../games/Extras.tsx";
import { factsOf } from "../games/facts.ts";
import { type Hand, partOf } from "../games/index.ts";
import { beatNow, type RoomProps } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import { After } from "./After.tsx";
import { Regrouping } from "./Regrouping.tsx";
import { sayPaused } from "./usePause.ts";

interface MatchProps extends RoomProps {
  /** Whose view to draw: on a shared phone, one of its players' or the table's. */
  readonly shown: Connection;
  readonly hand?: Hand | undefined;
  readonly isShared: boolean;
}

/** Hands the match to its game's screens. */
export function Match(props: MatchProps): JSX.Element | null {
  const { connection, open, shown, hand, isShared } = props;
  const { me, room, view } = shown;
  const Game = view && partOf(view.game, isShared ? "SharedScreen" : "Phone");
  // A narrator's console has already told the news.
  const running = me.narrator ? undefined : beatNow(shown);
  const isRegrouping = !running && room.regrouping.length > 0;
  // The beat that said who sits where stays up until everyone has moved.
  const beat = isRegrouping ? room.beats.at(-1) : running;
  async function play(move: BaseMove): Promise<boolean> {
    if (!shown.room.paused) return attempt(() => shown.play(move as Move));
    // Not every move is a tap on a button: a finger may slide, too.
    sayPaused();
    return false;
  }
  if (!Game) return null;
  return (
    <>
      {me.channels.exclaim && !beat && <Exclamations connection={shown} />}
      <Game
        key={room.matches}
        view={view}
        room={{ ...factsOf(connection, shown), hand }}
        beat={beat?.event ?? null}
        play={play}
        after={<After connection={connection} open={open} />}
        extras={<Extras connection={connection} onStandings={() => open({ type: "standings" })} />}
      />
      {isRegrouping && <Regrouping connection={connection} view={view} />}
    </>
  );
}
