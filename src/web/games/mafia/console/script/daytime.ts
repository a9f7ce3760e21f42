// What the scripts of a day share.

import { drawsTies, takesFirstThree } from "../../../../../games/mafia/day/count.ts";
import { awaitedOf, placesLeft } from "../../../../../games/mafia/day/preview.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { livingOf } from "../../../../../games/mafia/reading.ts";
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

export function advancing(label: string): Choice {
  return { label, moves: [{ type: "advance" }] };
}

/** Ends a step that is being played on phones. It asks first if that would leave a choice unmade. */
export function cuttingShort({ prompter, view }: Day, label: string): Choice {
  const { cutShort: text } = prompter.text;
  const { phase, rules } = view;
  const choice = advancing(label);
  // M23
  if (phase === "nominate" && takesFirstThree(rules)) {
    const count = placesLeft(view);
    return { ...choice, warning: [text.drawAsk({ count }), text.draw] };
  }
  const awaited = awaitedOf(view);
  if (awaited.length === 0) return choice;
  const count = awaited.length;
  const mayDraw = phase === "vote" && drawsTies(rules);
  return {
    ...choice,
    warning: [
      text.ask({ count }),
      text.missing({ names: prompter.all(awaited), count }),
      ...(mayDraw ? [text.tie] : []),
    ],
  };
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
