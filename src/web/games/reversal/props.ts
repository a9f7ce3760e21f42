import type { ReversalParts, ReversalScene, ReversalView } from "../../../games/reversal/types.ts";
import type { GameProps } from "../index.ts";

export type ReversalProps = GameProps<ReversalParts>;

export interface ViewProps {
  readonly view: ReversalView;
}

export interface LegProps extends ViewProps {
  /** How the first leg ended, if this match is its return leg. */
  readonly firstLeg: ReversalScene | null;
}

export interface TableProps extends ViewProps {
  /** The table's place in `view.tables`. */
  readonly index: number;
}

export type PlayProps = Pick<ReversalProps, "view" | "play">;
