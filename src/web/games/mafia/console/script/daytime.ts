// What the scripts of a day share.

import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { livingOf } from "../../facts.ts";
import { buttons, type Choice, type Cue, type Script } from "./cue.ts";
import type { Prompter } from "./prompter.ts";

export interface Day {
  readonly prompter: Prompter;
  readonly view: MafiaView;
  readonly cue: (key: string, cue: Omit<Cue, "id" | "time">) => Cue;
}

/** `id` starts the id of each cue. */
export function dayOf(prompter: Prompter, view: MafiaView, id: string): Day {
  const { screens } = prompter;
  const alive = screens.alive({ count: livingOf(view).length });
  const eyebrow = `${screens.day({ round: view.round })} · ${alive}`;
  return {
    prompter,
    view,
    cue: (key, cue) => ({ ...cue, id: `${id}/${key}`, time: "day", eyebrow }),
  };
}

export function advancing(label: string, grave = false): Choice {
  return { label, grave, moves: [{ type: "advance" }] };
}

/** A button that leads on to more cues. */
export interface Branch {
  readonly label: string;
  readonly script: () => Script;
}

/** Asks with buttons, and follows the one that is pressed. A false one is left out. */
export function* branch(
  day: Day,
  key: string,
  cue: Omit<Cue, "id" | "time" | "ask">,
  ways: readonly (Branch | Choice | false)[],
): Script {
  const open = ways.filter((way) => way !== false);
  const ask = buttons(...open.map((way) => ("script" in way ? way.label : way)));
  const [index = 0] = yield day.cue(key, { ...cue, ask });
  const way = open[index];
  if (way && "script" in way) yield* way.script();
}
