/** A list that changes at its end. It is copied only when it is read, so a frame costs its size. */
export class List<T> {
  readonly #items: T[] = [];
  #copy: readonly T[] | null = null;

  /** The same array until the list changes. */
  get items(): readonly T[] {
    this.#copy ??= [...this.#items];
    return this.#copy;
  }

  change(dropped: number, added: readonly T[] = []): void {
    if (dropped === 0 && added.length === 0) return;
    this.#items.length = Math.max(0, this.#items.length - dropped);
    for (const item of added) this.#items.push(item);
    this.#copy = null;
  }
}
