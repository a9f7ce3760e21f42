// The recap borrows each game's own sentences, and the picture must know where the names are in
// them. So a game words them with a mark in place of each name, and they are then cut at the marks.
import type { Seat } from "../../../engine/game.ts";
import { isolated } from "../../../text/message.ts";
import type { Mention, Sentence } from "./model.ts";

/** Unicode keeps these two for a program's own notes within a text. */
const MARK = /(\ufff9\d+\ufffb)/;

const markOf = (seat: Seat): string => `\ufff9${seat}\ufffb`;

/** The same view, with marks for names. */
export function marked<View extends { readonly players: readonly object[] }>(view: View): View {
  const players = view.players.map((player, seat) => ({ ...player, name: markOf(seat) }));
  return { ...view, players };
}

/** `mentions` are by seat. */
export function unmarked(words: string, mentions: readonly Mention[]): Sentence {
  return words
    .split(MARK)
    .filter((part) => part !== "")
    .map((part) => (MARK.test(part) ? (mentions[Number(part.slice(1, -1))] ?? "") : part));
}

export function plain(sentence: Sentence): string {
  return sentence.map((part) => (typeof part === "string" ? part : isolated(part.name))).join("");
}
