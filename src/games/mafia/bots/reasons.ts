// Rules hold no sentences, so a bot's reason travels in a move's `text` as a token that each screen
// puts into its own language: `bot:accused-by@3#2` is the third wording of "seat 3 accused them".
// Tokens are kept in records, so a kind may be added but never renamed.
import type { Seat } from "../../../engine/game.ts";

const PLAIN = [
  // For a nomination.
  "hunch",
  "my-finding",
  "caught-lying",
  "against-me",
  "few-left",
  // For a defence.
  "innocent",
  "my-claim",
] as const;

const ABOUT_SOMEONE = [
  // For a nomination.
  "accused-by",
  "rival-of",
  "helped-lynch",
  "went-easy-on",
  "suspected-by",
  // For a defence.
  "cleared-by",
  "helped-catch",
  "framed-by",
  "look-at",
] as const;

export type Reason =
  | { readonly type: (typeof PLAIN)[number] }
  | { readonly type: (typeof ABOUT_SOMEONE)[number]; readonly seat: Seat };

/** A multiple of every small number, so that each wording of a reason is as likely as the next. */
export const WORDINGS = 12;

const TOKEN = /^bot:([a-z-]+)(?:@(\d{1,2}))?#(\d{1,2})$/;

export function tokenOf(reason: Reason, wording: number): string {
  return `bot:${reason.type}${"seat" in reason ? `@${reason.seat}` : ""}#${wording}`;
}

/** Null for any text that is not a token. */
export function readToken(text: string): { reason: Reason; wording: number } | null {
  const [, name, seat, digits] = TOKEN.exec(text) ?? [];
  const wording = Number(digits);
  if (seat === undefined) {
    const type = PLAIN.find((known) => known === name);
    return type ? { reason: { type }, wording } : null;
  }
  const type = ABOUT_SOMEONE.find((known) => known === name);
  return type ? { reason: { type, seat: Number(seat) }, wording } : null;
}
