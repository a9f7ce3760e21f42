import { LIMITS } from "./limits.ts";
import type { News, Room } from "./room.ts";

export function announce(room: Room, news: News, now: number): Room {
  const id = (room.notices.at(-1)?.id ?? 0) + 1;
  return { ...room, notices: [...room.notices, { ...news, id, at: now }].slice(-LIMITS.notices) };
}
