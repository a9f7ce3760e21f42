// A player turns their card over by day: to prove it (M15), to duel (C19) or to confess (C20).

import type { Seat } from "../../../../../engine/game.ts";
import { at } from "../../../../../engine/plain.ts";
import { type SeatMove, targetOf } from "../../../../../games/mafia/moves.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { livingOf, since } from "../../../../../games/mafia/reading.ts";
import { buttons, oneOf, picture, type Script } from "./cue.ts";
import type { Branch, Day } from "./daytime.ts";

const PICTURES = { show: "badge", duel: "duel", confess: "confession" } as const;

type Interruption = SeatMove & { readonly type: keyof typeof PICTURES };

/**
 * The step may go on after a card is shown or a candidate withdraws, so the cue that led there gets
 * a fresh key each time.
 */
export function afresh(view: MafiaView, key: string): string {
  const { length } = since(view, "day-began").filter(({ type }) =>
    ["showed", "duelled", "withdrew"].includes(type),
  );
  return length === 0 ? key : `${key}/${length}`;
}

/** The way to those moves, where the view lists any. */
export function interruption(day: Day): Branch | false {
  const { view, prompter } = day;
  const moves = view.moves.filter(
    (move): move is Interruption & typeof move => move.type in PICTURES,
  );
  const [type, other] = new Set(moves.map((move) => move.type));
  if (!type) return false;
  const label = prompter.text.card.someone({ does: other ? "show" : type });
  return { label, script: () => interrupt(day, moves) };
}

function* interrupt({ prompter, view, cue }: Day, moves: readonly Interruption[]): Script {
  const { text, who } = prompter;
  const key = afresh(view, "card");
  // Every name is offered, so that a glance at the screen tells nothing.
  const answer = yield cue(key, { title: text.card.who, ask: oneOf(livingOf(view)) });
  const seat = at(answer, 0);
  const name = who(seat);
  const own = moves.filter((move) => move.seat === seat);
  const targets = own.flatMap((move) => targetOf(move) ?? []);
  let target: Seat | null = null;
  if (targets.length > 0) {
    const ask = oneOf(targets);
    target = at(yield cue(`${key}/target`, { title: text.card.whom({ name }), ask }), 0);
  }
  const move = own.find((each) => targetOf(each) === target);
  if (!move) {
    const aside = text.card.goBack;
    yield cue(`${key}/none`, { title: text.card.cannot({ name }), aside, ask: buttons() });
    return;
  }
  yield cue(`${key}/sure`, {
    title: text.card.does({ name, does: move.type, target: target === null ? "" : who(target) }),
    aside: move.type === "show" ? text.players.showsAll : text.cannotHide,
    show: picture(PICTURES[move.type]),
    ask: buttons({ label: text.day.announce, moves: [move] }),
  });
}
