// The list of games. A new game adds itself here, and nothing that hosts one needs to know.
import type { Game, Parts, View } from "../engine/game.ts";
import { mafia } from "./mafia/index.ts";
import type { MafiaParts } from "./mafia/parts.ts";
import { reversal } from "./reversal/index.ts";
import type { ReversalParts } from "./reversal/types.ts";

export const GAMES: readonly Game[] = [mafia, reversal];

type AnyParts = MafiaParts | ReversalParts;

export type Rules = AnyParts["rules"];
export type Move = AnyParts["move"];
export type AnyView = ViewOf<AnyParts>;

type ViewOf<P> = P extends Parts ? View<P> : never;
