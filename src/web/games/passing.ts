// How a game is played on a phone that several seats share. A game's folder has a `Passing.tsx`,
// which exports `passing`. Every view here is the table's, so nothing can depend on a secret.
import type { ComponentType } from "preact";
import type { Parts, Seat, View } from "../../engine/game.ts";
import type { Language } from "../../text/language.ts";
import type { CoverProps } from "./Cover.tsx";
import type { RoomFacts } from "./index.ts";

/** A turn with the phone that every living seat gets, since the table cannot tell who needs it. */
export interface Lap {
  /** A new id begins a new lap. */
  readonly id: string;
  /** For a lap in which they answer: if the step is still open this long after it, it repeats. */
  readonly repeatsAfterMs?: number;
}

/** Why the cover names a seat. */
export type Why = "asked" | "awaited" | "lap" | "again";

export interface CallProps<P extends Parts = Parts> extends CoverProps {
  readonly view: View<P>;
  readonly room: RoomFacts;
  readonly why: Why;
}

export interface Passing<P extends Parts = Parts> {
  /** Whether the table knows that it is waiting for this seat. */
  isAwaited(view: View<P>, seat: Seat): boolean;
  /** A seat's screen closes when this changes. */
  scopeOf(view: View<P>, seat: Seat): string;
  lapOf?(view: View<P>): Lap | undefined;
  /** What one of these seats might take the phone for, while it calls nobody. */
  offerOf(view: View<P>, language: Language, seats: readonly Seat[]): string;
  /** The cover that calls a seat. Without one, the call is a button under the table. */
  readonly Call?: ComponentType<CallProps<P>>;
}
