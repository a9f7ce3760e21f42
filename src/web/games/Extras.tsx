import type { JSX } from "preact";
import type { Connection } from "../../client/connection.ts";
import type { MatchRecord } from "../../engine/record.ts";
import type { SeasonSource } from "../session/season.ts";
import { RecapButton } from "./recap/RecapButton.tsx";
import { SaveRecord } from "./SaveRecord.tsx";
import { Score } from "./Score.tsx";
import "./Extras.css";

interface ExtrasProps {
  readonly connection: Connection;
  /** Whose season the score is from, if not the room's. */
  readonly source?: SeasonSource;
  readonly onStandings?: () => void;
}

/** What follows any game's result. */
export function Extras({ connection, source = connection, onStandings }: ExtrasProps): JSX.Element {
  // By its number, for the host may move on between the tap and the answer.
  const { matches } = connection.room;
  const record = (): Promise<MatchRecord> => connection.record(matches);
  return (
    <>
      <div class="extras">
        <RecapButton record={record} at={Date.now()} firstLeg={connection.room.firstLeg} />
        <SaveRecord record={record} />
      </div>
      <Score connection={connection} source={source} onStandings={onStandings} />
    </>
  );
}
