import { Refusal, type RefusalCode } from "../engine/refusal.ts";

/** Each reason that a room or its runtime can give, and the code that goes with it. */
const CODES = {
  "blank-name": "bad-name",
  "long-name": "bad-name",
  "name-taken": "name-taken",
  "no-such-room": "no-such-room",
  "room-full": "room-full",
  "room-locked": "not-allowed",
  "wrong-token": "not-allowed",
  "kicked-out": "not-allowed",
  "host-only": "not-allowed",
  "narrator-only": "not-allowed",
  "not-your-seat": "not-allowed",
  "no-such-member": "not-allowed",
  "not-a-bot": "not-allowed",
  "needs-a-device": "not-allowed",
  "needs-a-name": "not-allowed",
  "host-is-here": "not-allowed",
  "match-in-play": "not-allowed",
  "match-not-over": "not-allowed",
  "nothing-in-play": "not-allowed",
  "no-narrator-here": "not-allowed",
  "narrator-is-playing": "not-allowed",
  "knows-too-much": "not-allowed",
  "no-seat-to-give": "not-allowed",
  "nothing-to-undo": "not-allowed",
  "cannot-skip": "not-allowed",
  "cannot-lend": "not-allowed",
  "cannot-borrow": "not-allowed",
  "narrator-shares": "not-allowed",
  "phone-full": "too-large",
  "not-lent": "not-allowed",
  "seating-stranger": "not-allowed",
  "seating-twice": "not-allowed",
  "seating-leaves-out": "not-allowed",
  "no-seat-call": "not-allowed",
  "not-alone": "not-allowed",
  "people-are-playing": "not-allowed",
  "no-return-leg": "not-allowed",
  "no-such-game": "not-allowed",
  "no-such-timer": "bad-rules",
  "channel-closed": "not-allowed",
  "blank-message": "not-allowed",
  "no-match": "illegal-move",
  "earlier-match": "stale-move",
  "bad-frame": "bad-frame",
  "wrong-protocol": "bad-frame",
  "frame-too-large": "too-large",
  "server-full": "too-large",
  "too-fast": "too-fast",
  "not-saved": "unavailable",
  "store-down": "unavailable",
  "room-damaged": "unavailable",
  "server-fault": "unavailable",
} as const satisfies Record<string, RefusalCode>;

export type RoomReason = keyof typeof CODES;

/** `about` says whom the reason concerns. */
export function refuse(type: RoomReason, about?: { id?: number; name?: string | null }): Refusal {
  return new Refusal(CODES[type], { type, ...about });
}
