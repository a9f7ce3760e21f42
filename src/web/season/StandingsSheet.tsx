import type { RoomProps } from "../session/room.ts";

export function StandingsSheet(_props: RoomProps): null {
  return null;
}
