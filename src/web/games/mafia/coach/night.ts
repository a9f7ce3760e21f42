// Advice on tonight's pick, from what the power declares.

import { eventsOf } from "../../../../games/mafia/reading.ts";
import { powersOf } from "../../../../games/mafia/roles/index.ts";
import type { Power } from "../../../../games/mafia/roles/role.ts";
import { moveOf } from "../moves.ts";
import { checks, type Learner } from "./learner.ts";

/** The powers that the learner can use in this watch. */
export function openPowers({ view, role }: Learner): Power[] {
  return powersOf(role).filter(({ act }) => moveOf(view, act));
}

export function nightAdvice(learner: Learner): string | undefined {
  const { view, seat, aim, words, text, tell } = learner;
  const [power] = openPowers(learner);
  if (!power) return undefined;
  const { effect, joint, learns, reports } = power;
  const { night } = text;
  const informer = informerOf(learner, power);
  switch (effect) {
    case "attack":
      if (aim === "town") return tell(night.attack.town);
      if (informer) return tell(night.threat, informer);
      return tell(joint ? night.attack.pack : night.attack.alone);
    case "block":
      return informer ? tell(night.threat, informer) : tell(night.effects.block);
    case "heal":
    case "guard":
      return informer ? tell(night.shield, informer) : tell(night.effects[effect]);
    case "save": {
      const { victim = null } = view;
      if (victim === seat || victim === null) return tell(night.saveYourself);
      return tell(night.effects.save, { name: words.who(victim) });
    }
    case undefined:
      if (reports) return tell(night.reports);
      return tell(learns ? night.learns : night.anyPower);
    default:
      return tell(night.effects[effect]);
  }
}

/** The latest player to say that they check others, if this power may be aimed at them. */
function informerOf({ view, seat, words }: Learner, power: Power): { name: string } | undefined {
  const claims = eventsOf(view.events, "claimed").filter(({ role }) => checks(role));
  const shown = eventsOf(view.events, "showed").filter(({ role }) => checks(role));
  const isOpen = (other: number): boolean =>
    other !== seat &&
    view.players[other]?.side !== "mafia" &&
    view.moves.some((move) => move.type === power.act && "target" in move && move.target === other);
  const last = [...claims, ...shown].findLast((claim) => isOpen(claim.seat));
  return last && { name: words.who(last.seat) };
}
