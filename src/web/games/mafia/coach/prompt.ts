// What is happening and what to tap, where a party's line would make no sense to a player alone.

import { isNewlyDead } from "../../../../games/mafia/reading.ts";
import { isTurn } from "../../../../games/mafia/state.ts";
import { moveOf, ownPlayer } from "../moves.ts";
import { controlsOf } from "../strip/controls.ts";
import type { Learner } from "./learner.ts";
import { openPowers } from "./night.ts";

/** Undefined where the usual line will do. */
export function promptFor(learner: Learner): string | undefined {
  const { view, seat, words, text, tell, isAlive } = learner;
  const { prompts } = text;
  const { deal } = words.text;
  if (view.speaker === seat) return ownTurn(learner);
  if (!isAlive(seat)) return isTurn(view.phase) && isNewlyDead(view) ? prompts.out : prompts.ghost;
  switch (view.phase) {
    case "deal":
      return tell(prompts.deal, { button: deal.ready });
    case "night":
      return openPowers(learner).length > 0
        ? prompts.power
        : prompts.noPower({ taps: controlsOf(view).taps });
    case "discuss":
      return ownPlayer(view)?.ready ? undefined : prompts.discuss;
    case "speech":
      return view.speakers?.[0] === seat ? undefined : prompts.listen;
    default:
      return undefined;
  }
}

function ownTurn({ view, words, text: { prompts }, tell }: Learner): string | undefined {
  const { defence, floor, last } = words.text;
  const button = moveOf(view, "defend") ? defence.rest : floor.done;
  if (view.phase === "last") {
    const end = { button: view.lastWords ? floor.done : last.end };
    if (moveOf(view, "shoot")) return prompts.shoot(end);
    if (view.talkLeft === 0) return prompts.end(end);
  }
  const isSpeaking = moveOf(view, "done") ?? moveOf(view, "defend");
  return isSpeaking && tell(prompts.speak, { button });
}
