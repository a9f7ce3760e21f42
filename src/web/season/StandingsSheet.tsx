import type { JSX } from "preact";
import type { RoomProps } from "../session/room.ts";
import { useSeasonKey } from "../session/season.ts";
import { Keep } from "./Keep.tsx";
import { SeasonSheet } from "./SeasonSheet.tsx";

/** A room's season, for any member. */
export function StandingsSheet({ connection, open }: RoomProps): JSX.Element {
  return (
    <SeasonSheet
      source={connection}
      seasonKey={useSeasonKey(connection)}
      code={connection.code}
      you={connection.me.name}
      keeping={() => <Keep connection={connection} />}
      onClose={() => open(null)}
    />
  );
}
