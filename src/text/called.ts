import { likeness } from "../rooms/names.ts";
import type { Language } from "./language.ts";
import { calledText } from "./messages/called.ts";

/** What is left of some words to the ear, which hears no case, spaces or punctuation. */
function soundOf(words: string): string {
  return likeness(words).replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/**
 * How to call each player. A name that would read as a word of the game, such as "Nobody", is marked
 * as a player's, in words that a voice says too. `terms` are the words of tonight's game.
 */
export function callerOf(language: Language, terms: readonly string[]): (name: string) => string {
  const text = calledText[language];
  const taken = new Set([...text.words.split(","), ...terms].map(soundOf));
  taken.delete("");
  const called = new Map<string, string>();
  return (name) => {
    if (!called.has(name))
      called.set(name, taken.has(soundOf(name)) ? text.player({ name }) : name);
    return called.get(name) ?? name;
  };
}
