import type { Language } from "../language.ts";
import { entryOf } from "../message.ts";
import { blurbsText } from "../messages/blurbs.ts";
import { presetTitle } from "./title.ts";

/** A preset's name, and a line about it for someone who is choosing a game. */
export function presetWords(
  language: Language,
  id: string,
): { readonly title: string; readonly blurb: string } {
  const blurb = entryOf(blurbsText[language].presets, id)?.blurb ?? "";
  return { title: presetTitle(language, id), blurb };
}
