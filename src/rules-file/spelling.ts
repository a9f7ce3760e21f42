import leven from "leven";

/** `selfHeal`, `self_heal`, `Self Heal` and `“self-heal”` are all one word. */
export function fold(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_'"“”‘’\p{Pd}\p{Cf}]|[.。]$/gu, "");
}

/** The known word that this one is a spelling of. */
export function spelt(word: string, known: readonly string[]): string | undefined {
  const folded = fold(word);
  return known.find((each) => fold(each) === folded);
}

/** The known word that was probably meant: one a few slips away, or the only one to hold it. */
export function probablyMeant(word: string, known: readonly string[]): string | undefined {
  const folded = fold(word.slice(0, 60));
  const slips = (each: string): number => leven(folded, fold(each));
  const [nearest] = known.toSorted((a, b) => slips(a) - slips(b));
  // By the shorter of the two, since any short word is two slips from a good many others.
  const letters = Math.min(folded.length, nearest?.length ?? 0);
  if (nearest && slips(nearest) <= Math.min(3, Math.ceil(letters / 4))) return nearest;
  const holders = known.filter(
    (each) => fold(each).includes(folded) || folded.includes(fold(each)),
  );
  return folded.length >= 3 && holders.length === 1 ? holders[0] : undefined;
}
