import type { View } from "../../engine/game.ts";
import type { MafiaEvent } from "./events.ts";
import type { MafiaMove } from "./moves.ts";
import type { MafiaRules } from "./rules.ts";
import type { MafiaState } from "./state.ts";
import type { MafiaScene } from "./view.ts";

export interface MafiaParts {
  rules: MafiaRules;
  state: MafiaState;
  move: MafiaMove;
  event: MafiaEvent;
  scene: MafiaScene;
}

export type MafiaView = View<MafiaParts>;
