// What a recap says. Each game's recap.ts fills it in, and the text and the picture both read it.
import type { BaseScene, Seat } from "../../../engine/game.ts";
import type { MomentKind } from "../../art/Moment.tsx";
import type { SceneTime } from "../../art/Scene.tsx";

export type Art =
  | { readonly type: "role"; readonly role: string; readonly theme: string }
  | { readonly type: "moment"; readonly kind: MomentKind; readonly theme?: string }
  | { readonly type: "scene"; readonly time: SceneTime; readonly theme?: string }
  | { readonly type: "card"; readonly card: string }
  | { readonly type: "logo" };

/** The colour that stands for a side. */
export type Tint = "blue" | "red" | "violet" | "green";

/** A player, where a sentence names them. */
export interface Mention {
  readonly name: string;
  readonly tint: Tint;
}

export type Sentence = readonly (string | Mention)[];

export interface Person extends Mention {
  readonly seat: Seat;
  readonly role: string;
  readonly portrait: Art | null;
  readonly hasWon: boolean;
  /** Such as an earlier role. */
  readonly notes: readonly string[];
  /** When they went out, if they did. */
  readonly out: string | null;
}

/** A card that mattered, and what became of it. */
export interface Exhibit {
  readonly art: Art;
  readonly name: string;
  readonly isMissing: boolean;
  readonly fate: Sentence;
}

export interface Detail {
  readonly sentence: Sentence;
  /** It is kept even in the picture of a very long game. */
  readonly isVital: boolean;
}

/** A night, a day or a table. */
export interface Episode {
  readonly title: string;
  readonly kind: "night" | "day" | "table";
  readonly picture: Art;
  readonly outcome: Sentence;
  readonly details: readonly Detail[];
  /** Who went out in it. */
  readonly gone: readonly Person[];
  readonly exhibits: readonly Exhibit[];
}

/** What a record does not say of its game. */
export interface Occasion {
  /** When it ended, to date the picture. */
  readonly at?: number | undefined;
  /** How the game before it ended, if this was its return leg. */
  readonly firstLeg?: BaseScene | null | undefined;
}

/** The part that only the game can tell. */
export interface Telling {
  readonly headline: string;
  readonly cause: string;
  readonly picture: Art;
  readonly backdrop: Art;
  readonly people: readonly Person[];
  readonly episodes: readonly Episode[];
  readonly lastWord: Sentence | null;
}

export interface Recap extends Telling {
  /** The name of the rules. */
  readonly title: string;
  /** The head count, and the date if it is known. */
  readonly facts: readonly string[];
  readonly headings: Readonly<Record<"winners" | "others" | "story", string>>;
}
