// What a game puts on paper. Its folder's Paper.tsx says what is printed, and web/paper lays it out.
import type { JSX } from "preact";
import type { Parts } from "../../engine/game.ts";
import type { DeckProps } from "./index.ts";

export interface PaperCard {
  readonly id: string;
  readonly copies: number;
  /** At the top left, where it shows in a fanned hand. */
  readonly heading: string;
  /** The colour of the heading. */
  readonly ink?: string;
  readonly art: JSX.Element;
  /** In large letters, under the picture. */
  readonly name?: string;
  readonly does?: string;
  readonly wins?: string;
}

/** One kind of card, as the rules sheet lists it. */
export interface PaperEntry {
  readonly id: string;
  readonly art: JSX.Element;
  readonly title: string;
  readonly does: string;
}

export interface PaperSection {
  readonly title: string;
  readonly entries?: readonly PaperEntry[];
  readonly lines?: readonly string[];
  /** Numbered, and set one after another. */
  readonly steps?: readonly string[];
}

export interface Printed {
  readonly cards: readonly PaperCard[];
  readonly premise: string;
  readonly sections: readonly PaperSection[];
  /** False while a picture is still on its way. */
  readonly isReady: boolean;
}

export interface PaperProps<P extends Parts = Parts> extends DeckProps<P> {
  readonly children: (printed: Printed) => JSX.Element;
}
