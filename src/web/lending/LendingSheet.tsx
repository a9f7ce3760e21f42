import type { RoomProps } from "../session/room.ts";

export function LendingSheet(_props: RoomProps & { readonly id?: number | undefined }): null {
  return null;
}
