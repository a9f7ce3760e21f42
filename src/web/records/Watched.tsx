import type { JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import type { MatchState } from "../../engine/match.ts";
import { type MatchRecord, recordOf } from "../../engine/record.ts";
import { recordsText } from "../../text/messages/records.ts";
import { type GameProps, partOf } from "../games/index.ts";
import { toast } from "../ui/Announcer.tsx";
import { useText } from "../ui/language.ts";

interface WatchedProps extends Pick<GameProps, "view" | "beat" | "extras"> {
  readonly match: MatchState;
  /** A room remembers which seats they had, and a file does not. */
  readonly bots?: readonly Seat[];
}

/** A view of a recorded match on its game's own screen, where no tap plays a move. */
export function Watched({ match, bots = [], ...shown }: WatchedProps): JSX.Element | null {
  const text = useText(recordsText);
  // A television's styles lay a result out for its whole width, whoever's view it is.
  const isShared = document.documentElement.classList.contains("shared");
  const isPublic = shown.view.you === null || shown.view.result !== null;
  const Game = partOf(match.game.id, isShared && isPublic ? "SharedScreen" : "Phone");
  const id = match.opening.seed;
  const record = async (): Promise<MatchRecord> => recordOf(match);
  const room = { id, isHost: false, remote: false, narrated: true, bots, away: [], record };
  const play = async (): Promise<boolean> => {
    toast(text.onlyWatching);
    return false;
  };
  return Game && <Game {...shown} room={room} play={play} />;
}
