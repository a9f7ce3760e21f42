/** Sound is never worth an error: the game goes on without it. */
export function quietly(work: () => void): void {
  try {
    work();
  } catch {
    // The captions carry on.
  }
}
