import { at } from "../../../engine/plain.ts";
import { readToken } from "../../../games/mafia/bots/reasons.ts";
import type { Catalogue, Language } from "../../language.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export const botTalkText: Catalogue<typeof en> = { en, zh };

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
  const lines = botTalkText[language][reason.type](name);
  return at(lines, wording % lines.length);
}
