import type { Seat } from "../../../engine/game.ts";
import type { Names } from "../names/index.ts";

/** What a sentence needs beyond its event. */
export interface Cast {
  readonly names: Names;
  readonly who: (seat: Seat) => string;
  /** A reason or a defence, in the reader's language if a bot gave it. */
  readonly said: (text: string) => string;
}
