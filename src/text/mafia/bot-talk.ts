import { at } from "../../engine/plain.ts";
import { readToken } from "../../games/mafia/bots/reasons.ts";
import type { Language } from "../language.ts";
import type { Message } from "../message.ts";
import { say } from "../message.ts";
import { mafiaText } from "../messages/mafia.ts";

type Players = readonly { readonly name: string }[];

/** Full-width punctuation brings its own space. */
const NEEDS_NO_SPACE = /[。！？]$/;

/** The `text` of a move, in words. What a person typed comes back unchanged. */
export function spokenText(text: string, language: Language, players: Players): string {
  const sentences = text.split(" ").map((token) => sentenceFor(token, language, players));
  if (!sentences.every((sentence) => sentence !== null)) return text;
  return sentences.reduce((said, next) => said + (NEEDS_NO_SPACE.test(said) ? "" : " ") + next);
}

function sentenceFor(text: string, language: Language, players: Players): string | null {
  const token = readToken(text);
  if (!token) return null;
  const { reason, wording } = token;
  const name = "seat" in reason ? players[reason.seat]?.name : "";
  if (name === undefined) return null;
  const lines: readonly Message<{ name: string }>[] = mafiaText[language].botTalk[reason.type];
  return say(at(lines, wording % lines.length), { name });
}
