// Rules hold no sentences, so a bot's reason travels in a move's `text` as a token that each screen
// puts into its own language: `bot:accused-by@3#2` is the third wording of "seat 3 accused them".
// A speech is several tokens, with a space between them.
// Tokens are kept in records, so a kind may be added but never renamed.
import type { Seat } from "../../../engine/game.ts";

const PLAIN = [
  // Against a player.
  "hunch",
  "my-finding",
  "caught-lying",
  "my-card",
  "against-me",
  "few-left",
  // For a defence.
  "innocent",
  "my-claim",
  "no-record",
  // In an election.
  "lead",
  "lead-informed",
  "trust",
  // For a speech, and for last words.
  "listening",
  "farewell",
  "unmasked",
] as const;

const ABOUT_SOMEONE = [
  // Against a player.
  "accused-by",
  "rival-of",
  "helped-lynch",
  "went-easy-on",
  "suspected-by",
  "agree-with",
  // For a defence.
  "cleared-by",
  "helped-catch",
  "framed-by",
  "look-at",
  "voted-with",
  "held-back",
  // To someone who has just spoken.
  "not-me",
  "said-already",
  "you-then",
  "persuaded",
  "swayed",
  "unmoved",
  // In an election.
  "vouched-for-by",
  // For a speech, and for last words.
  "pointing-at",
  "beware-of",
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

/** The first reason in a move's `text`. Null for what a person typed, and for no text. */
export function openingOf(text = ""): Reason | null {
  const end = text.indexOf(" ");
  return readToken(end < 0 ? text : text.slice(0, end))?.reason ?? null;
}

export function isBotTalk(text: string | undefined): boolean {
  return openingOf(text) !== null;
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
