import type { ReversalParts, ReversalView } from "../../../games/reversal/types.ts";
import type { GameProps } from "../index.ts";

export type ReversalProps = GameProps<ReversalParts>;

export interface ViewProps {
  readonly view: ReversalView;
}

export interface TableProps extends ViewProps {
  /** The table's place in `view.tables`. */
  readonly index: number;
}

export type PlayProps = Pick<ReversalProps, "view" | "play">;
