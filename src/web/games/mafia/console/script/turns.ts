// The turns that follow a death: last words, a last shot (C13), and handing on the captaincy (C14).

import type { Seat } from "../../../../../engine/game.ts";
import { at } from "../../../../../engine/plain.ts";
import { electorsIn } from "../../../../../games/mafia/day/preview.ts";
import { targetOf } from "../../../../../games/mafia/moves.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { ROLES } from "../../../../../games/mafia/roles/index.ts";
import { buttons, oneOf, picture, playersOr, type Script } from "./cue.ts";
import { advancing, branch, type Day, dayOf } from "./daytime.ts";
import { linesFor } from "./news.ts";
import type { Prompter } from "./prompter.ts";

export function turnScript(prompter: Prompter, view: MafiaView): Script {
  const { phase, speaker = 0 } = view;
  const day = dayOf(prompter, view, `${phase}/${speaker}`);
  return phase === "last" ? lastTurn(day, speaker) : bequeath(day, speaker);
}

function lastTurn(day: Day, seat: Seat): Script {
  const { prompter, view } = day;
  const { text, who } = prompter;
  const name = who(seat);
  const targets = view.moves.flatMap((move) =>
    move.type === "shoot" ? (targetOf(move) ?? []) : [],
  );
  const { role } = at(view.players, seat);
  // A public view lists no moves, and so cannot tell whether a shot is lost.
  const isArmed = view.moves.length > 0 && role !== undefined && ROLES[role].shoots;
  const advice = targets.length > 0 ? text.turn.mayShoot : text.turn.mayNot;
  const cue = {
    title: (view.lastWords ? text.turn.words : text.turn.title)({ name }),
    ...linesFor(prompter, view),
    aside: isArmed ? advice({ name }) : undefined,
    show: { type: "players", seats: [seat] } as const,
  };
  if (targets.length === 0) return branch(day, "turn", cue, [advancing(text.next)]);
  return branch(day, "turn", cue, [
    { label: text.turn.shoots, script: () => shoot(day, seat, targets) },
    advancing(text.turn.holdsFire),
  ]);
}

function* shoot({ prompter, cue }: Day, seat: Seat, targets: readonly Seat[]): Script {
  const { text, who } = prompter;
  const name = who(seat);
  const target = at(
    yield cue("target", { title: text.turn.whom({ name }), ask: oneOf(targets) }),
    0,
  );
  yield cue("sure", {
    title: text.turn.shot({ name, target: who(target) }),
    aside: text.cannotHide,
    show: picture("shot"),
    ask: buttons({
      label: text.day.announce,
      moves: [{ seat, type: "shoot", target }],
    }),
  });
}

function* bequeath({ prompter, view, cue }: Day, seat: Seat): Script {
  const { text, who, names } = prompter;
  const { captain } = names;
  const heirs = yield cue("heir", {
    title: text.turn.heir({ captain }),
    ...linesFor(prompter, view),
    ask: oneOf(electorsIn(view), { none: text.nobody }),
  });
  const [target] = heirs;
  yield cue("sure", {
    title:
      target === undefined
        ? text.election.none({ captain })
        : text.election.won({ name: who(target), captain }),
    show: playersOr(heirs, "election"),
    ask: buttons({
      label: text.day.announce,
      moves: [target === undefined ? { seat, type: "pass" } : { seat, type: "bequeath", target }],
    }),
  });
}
