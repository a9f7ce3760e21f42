/** About what the strip holds on a small phone, and what a pack that disagrees has to read. */
const FULL = 135;

/** A Chinese character is as wide as two letters. */
function widthOf(line: string): number {
  return line.length + 1 + (line.match(/[\u2e80-\uffef]/g)?.length ?? 0);
}

/**
 * Some lines, and as many idle remarks as fill the strip. The amount of text shows from further
 * away than the words do, and the pack have the most.
 */
export function padded(lines: readonly string[], remarks: readonly string[]): string[] {
  const all = [...lines];
  let space = FULL - lines.reduce((sum, line) => sum + widthOf(line), 0);
  for (const remark of remarks) {
    if (widthOf(remark) > space) continue;
    all.push(remark);
    space -= widthOf(remark);
  }
  return all;
}
