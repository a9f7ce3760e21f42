// Keys that hosts write in a rules file for things that are not rules.
import { fold } from "./spelling.ts";

const SUBJECTS = [
  ["head-count", /^((num(ber)?(of)?|total|max)?(players?|people)(count)?|headcount|玩家|.*人数)$/],
  ["timers", /time|clock|duration|minutes|seconds|计时|时间|时长/],
  ["room-setting", /^(bots?|chat|remote|lock(ed)?|机器人|聊天)$/],
] as const;

export type RoomSubject = (typeof SUBJECTS)[number][0];

/** What a key that is no switch is about, if that is settled in the room. */
export function roomSubjectOf(key: string): RoomSubject | undefined {
  return SUBJECTS.find(([, words]) => words.test(fold(key)))?.[0];
}
