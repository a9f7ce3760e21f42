import { at } from "../../engine/plain.ts";
import { readToken } from "../../games/mafia/bots/reasons.ts";
import type { Language } from "../language.ts";
import type { Message } from "../message.ts";
import { say } from "../message.ts";
import { mafiaText } from "../messages/mafia.ts";

/** The `text` of a nomination or a defence, in words. What a person typed comes back unchanged. */
export function spokenText(
  text: string,
  language: Language,
  players: readonly { readonly name: string }[],
): string {
  const token = readToken(text);
  if (!token) return text;
  const { reason, wording } = token;
  const name = "seat" in reason ? players[reason.seat]?.name : "";
  if (name === undefined) return text;
  const lines: readonly Message<{ name: string }>[] = mafiaText[language].botTalk[reason.type];
  return say(at(lines, wording % lines.length), { name });
}
