import type { RoomProps } from "../session/room.ts";

export function SeatsSheet(_props: RoomProps): null {
  return null;
}
