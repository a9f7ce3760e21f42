// Breaks text into lines, which a canvas does not do.

/** Text in one style. */
export interface Span {
  readonly text: string;
  /** It stays on one line if it can, as a name should. */
  readonly isWhole?: boolean;
}

/** As much of a span as is on one line. */
export interface Run<S extends Span> {
  readonly span: S;
  readonly text: string;
}

/** A letter with its accents, or a whole emoji. Firefox 115 has no Intl.Segmenter. */
const CHARACTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d.)*/gsu;
/** Scripts that have no spaces, and may break between any two characters. */
const UNSPACED = /[\u2e80-\u9fff\uff00-\uffef\u{20000}-\u{3ffff}\p{Extended_Pictographic}]/u;
const NEVER_FIRST =
  /^[\s.,:;!?…’”)、。，：；！？）」』》ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ・»]/;
const NEVER_LAST = /[\u00a0‘“(（「『《«„¿¡]$/;

/** Where a line may break, from the best place to the last resort. */
const BREAKS: readonly ((before: Run<Span>, after: Run<Span>) => boolean)[] = [
  (before, after) => isGap(before, after) && !(before.span === after.span && after.span.isWhole),
  isGap,
  () => true,
];

function isGap({ text: before }: Run<Span>, { text: after }: Run<Span>): boolean {
  if (NEVER_FIRST.test(after) || NEVER_LAST.test(before)) return false;
  return before === " " || before === "-" || UNSPACED.test(before) || UNSPACED.test(after);
}

/** No line is wider than `width`, unless it is one character. */
export function wrap<S extends Span>(
  spans: readonly S[],
  width: number,
  measure: (run: Run<S>) => number,
): Run<S>[][] {
  type Characters = readonly Run<S>[];
  const fits = (characters: Characters): boolean =>
    runsOf(characters).reduce((sum, run) => sum + measure(run), 0) <= width;

  function wordsOf(characters: Characters, resort: number): Characters[] {
    const mayBreak = BREAKS[resort];
    if (!mayBreak || fits(characters)) return [characters];
    const words: Run<S>[][] = [];
    for (const character of characters) {
      const word = words.at(-1);
      const before = word?.at(-1);
      if (word && before && !mayBreak(before, character)) word.push(character);
      else words.push([character]);
    }
    return words.flatMap((word) => wordsOf(word, resort + 1));
  }

  const all = spans.flatMap((span) =>
    (span.text.match(CHARACTER) ?? []).map((text) => ({ span, text })),
  );
  const lines: Run<S>[][] = [];
  for (const word of wordsOf(all, 0)) {
    const line = lines.at(-1);
    if (line && fits([...line, ...word])) line.push(...word);
    else lines.push([...word]);
  }
  return lines.map(runsOf);
}

/** Characters are drawn in runs, so that they join and turn as their script wants. */
function runsOf<S extends Span>(characters: readonly Run<S>[]): Run<S>[] {
  const runs: { span: S; text: string }[] = [];
  for (const { span, text } of characters) {
    const run = runs.at(-1);
    if (run?.span === span) run.text += text;
    else runs.push({ span, text });
  }
  const last = runs.at(-1);
  if (last) last.text = last.text.trimEnd();
  return runs;
}
