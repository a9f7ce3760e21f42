import type { MafiaParts, MafiaView } from "../../../games/mafia/parts.ts";
import type { GameProps } from "../index.ts";
import type { Play } from "./moves.ts";

export type MafiaProps = GameProps<MafiaParts>;

export interface ViewProps {
  readonly view: MafiaView;
}

export interface TableProps extends ViewProps {
  readonly room: MafiaProps["room"];
}

export interface StepProps extends ViewProps {
  readonly play: Play;
}
