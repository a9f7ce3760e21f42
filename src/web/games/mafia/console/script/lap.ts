// A lap is one round of every role or player. This one calls the roles while all eyes are closed.
// With real cards it learns who holds each role as they wake.

import type { Seat } from "../../../../../engine/game.ts";
import { calledRoles } from "../../../../../games/mafia/night/plan.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import type { RoleId } from "../../../../../games/mafia/rules.ts";
import { PACK_ROLE } from "../../../../../games/mafia/rules.ts";
import { seatsWhere } from "../../facts.ts";
import { holdersOf } from "../../moves.ts";
import { buttons, type Cue, picture, type Script } from "./cue.ts";
import type { Prompter } from "./prompter.ts";

export type Known = ReadonlyMap<Seat, RoleId>;

/** Real cards: the roles known so far, and the match as it would be with them. */
export interface Learning {
  readonly known: Known;
  readonly viewWith: (known: Known) => MafiaView;
}

/** It changes as the lap goes on, and lasts for one run of the script. */
export interface Lap {
  readonly prompter: Prompter;
  readonly id: string;
  readonly eyebrow: string | undefined;
  view: MafiaView;
  learning: Learning | null;
  /** Lines that open the next cue, so that sending one role to sleep costs no tap. */
  unsaid: string[];
  awake: RoleId | null;
}

export function lapOf(prompter: Prompter, view: MafiaView, learning: Learning | null = null): Lap {
  const isNight = view.phase === "night";
  const id = isNight ? `night/${view.round}` : "meeting";
  const eyebrow = isNight ? prompter.screens.night({ round: view.round }) : undefined;
  return { prompter, id, eyebrow, view, learning, unsaid: [], awake: null };
}

export function cueIn(lap: Lap, key: string, cue: Omit<Cue, "id" | "time">): Cue {
  const say = [...lap.unsaid.splice(0), ...(cue.say ?? [])];
  return { ...cue, id: `${lap.id}/${key}`, time: "night", eyebrow: lap.eyebrow, say };
}

/** Sends whoever is awake to sleep, and wakes a role with these words. */
export function wake(lap: Lap, role: RoleId | null, words: string): void {
  if (lap.awake !== null && lap.awake !== role)
    lap.unsaid.push(lap.prompter.calls.sleep(lap.awake));
  lap.awake = role;
  if (words) lap.unsaid.push(words);
}

/** Asks who has woken, if the role has holders still unknown. Says whether it asked. */
export function* learn(lap: Lap, role: RoleId): Script<boolean> {
  const { learning, view, prompter } = lap;
  const count = unknownOf(lap, role);
  if (!learning || count === 0) return false;
  const { known, viewWith } = learning;
  const seats = seatsWhere(view, ({ alive }) => alive).filter((seat) => !known.has(seat));
  const woken = yield cueIn(lap, `who/${role}`, {
    title: prompter.text.night.whoIs({ role: prompter.names[role].title }),
    aside: prompter.text.night.tapWoken({ count }),
    ask: { type: "seats", seats, least: count, most: count },
  });
  const more = new Map([...known, ...woken.map((seat) => [seat, role] as const)]);
  lap.learning = { known: more, viewWith };
  lap.view = viewWith(more);
  return true;
}

export function unknownOf({ learning, view }: Lap, role: RoleId): number {
  if (!learning) return 0;
  return view.deck[role] - [...learning.known.values()].filter((held) => held === role).length;
}

/** M17: a role whose death is secret is called for as long as a living one. */
export function* pretend(lap: Lap, role: RoleId): Script {
  const { text, names } = lap.prompter;
  yield cueIn(lap, `pretend/${role}`, {
    title: names[role].title,
    aside: text.night.pretend,
    show: picture("ghost"),
    counts: true,
    ask: buttons(text.next),
  });
}

/** The pack see each other. One who is alone, and known, has nobody to meet. */
export function* meet(lap: Lap): Script {
  const { text, calls, names } = lap.prompter;
  const isAlone = lap.view.deck[PACK_ROLE] === 1;
  if (isAlone && unknownOf(lap, PACK_ROLE) === 0) return;
  wake(
    lap,
    PACK_ROLE,
    isAlone ? text.say.showYourself({ role: names[PACK_ROLE].title }) : calls.meet,
  );
  if (yield* learn(lap, PACK_ROLE)) return;
  yield cueIn(lap, "meet", {
    title: text.night.meeting,
    aside: text.night.shouldWake,
    show: { type: "players", seats: holdersOf(lap.view, PACK_ROLE) },
    counts: true,
    ask: buttons(text.next),
  });
}

/** Wakes a role only so that the narrator knows them. */
export function* introduce(lap: Lap, role: RoleId): Script {
  const { text, names } = lap.prompter;
  if (unknownOf(lap, role) === 0 && !calledRoles(lap.view).includes(role)) return;
  wake(lap, role, text.say.showYourself({ role: names[role].title }));
  if (!(yield* learn(lap, role))) yield* pretend(lap, role);
}
