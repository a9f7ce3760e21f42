// Who is who: partners see each other and, with real cards, the narrator sees every role.

import type { Seat } from "../../../../../engine/game.ts";
import { packSize } from "../../../../../games/mafia/deck.ts";
import { fellowshipsIn } from "../../../../../games/mafia/night/news.ts";
import { mayBeAlive } from "../../../../../games/mafia/night/plan.ts";
import { holdersOf, livingOf, packOf } from "../../../../../games/mafia/reading.ts";
import { inPack } from "../../../../../games/mafia/roles/index.ts";
import { PACK_ROLE, type RoleId, rolesIn } from "../../../../../games/mafia/rules.ts";
import { buttons, type Script } from "./cue.ts";
import { unseenCards, withCards } from "./guess.ts";
import { cueIn, type Lap, pretend, reguess, ticked, wake } from "./lap.ts";

/** How many cards of some roles are in unknown hands. */
function unknownOf({ guess }: Lap, isIt: (role: RoleId) => boolean): number {
  return guess ? unseenCards(guess).filter(isIt).length : 0;
}

function strangersOf({ view, guess }: Lap): Seat[] {
  return livingOf(view).filter((seat) => !guess?.known.has(seat));
}

function* askWho(lap: Lap, role: RoleId, count: number, among?: readonly Seat[]): Script<Seat[]> {
  const { text, names } = lap.prompter;
  const seats = among ?? strangersOf(lap);
  const chosen = yield cueIn(lap, `who/${role}`, {
    title: (among ? text.night.whichIs : text.night.whoIs)({ role: names[role].title }),
    aside: among ? text.night.tapRaised : text.night.tapWoken({ count }),
    ask: {
      type: "seats",
      seats,
      least: count,
      most: count,
      marked: ticked(lap, `who/${role}`, seats),
    },
  });
  return [...chosen];
}

/** Asks who has woken, if the role has holders still unknown. Says whether it asked. */
export function* learn(lap: Lap, role: RoleId): Script<boolean> {
  const count = unknownOf(lap, (card) => card === role);
  if (!lap.guess || count === 0) return false;
  reguess(lap, withCards(lap.guess, yield* askWho(lap, role, count), role));
  return true;
}

/** Wakes a role only so that the narrator knows them. */
export function* introduce(lap: Lap, role: RoleId): Script {
  if (unknownOf(lap, (card) => card === role) === 0 && !mayBeAlive(lap.view, role)) return;
  wake(lap, role, lap.prompter.calls.show(role));
  if (!(yield* learn(lap, role))) yield* pretend(lap, role);
}

/** Each fellowship meets, and then the pack, who may stay awake to choose a victim. */
export function* meet(lap: Lap): Script {
  for (const role of fellowshipsIn(lap.view.deck)) {
    wake(lap, role, lap.prompter.calls.show(role));
    if (!(yield* learn(lap, role)))
      yield* watchMeet(lap, `meet/${role}`, holdersOf(lap.view, role));
  }
  yield* meetPack(lap);
}

/** The pack know each other's roles, so each with a role of their own raises a hand. */
function* meetPack(lap: Lap): Script {
  const { text, calls, names } = lap.prompter;
  const { deck } = lap.view;
  const isAlone = packSize(deck) === 1;
  const count = unknownOf(lap, inPack);
  if (isAlone && count === 0) return;
  const own = rolesIn(deck).filter((role) => inPack(role) && role !== PACK_ROLE);
  const raise = (role: RoleId): string => text.say.raiseHand({ role: names[role].title });
  wake(lap, PACK_ROLE, isAlone ? calls.show(PACK_ROLE) : calls.meet);
  if (!lap.guess || count === 0) {
    lap.unsaid.push(...own.map(raise));
    return yield* watchMeet(lap, "meet", packOf(lap.view));
  }

  let { guess } = lap;
  let woken = yield* askWho(lap, PACK_ROLE, count);
  for (const role of own) {
    lap.unsaid.push(raise(role));
    if (!unseenCards(guess).includes(role)) {
      yield* pretend(lap, role, `meet/${role}`);
      continue;
    }
    const raised = yield* askWho(lap, role, 1, woken);
    guess = withCards(guess, raised, role);
    woken = woken.filter((seat) => !raised.includes(seat));
  }
  reguess(lap, withCards(guess, woken, PACK_ROLE));
}

function* watchMeet(lap: Lap, key: string, seats: readonly Seat[]): Script {
  const { text } = lap.prompter;
  yield cueIn(lap, key, {
    title: text.night.meeting,
    aside: text.night.shouldWake,
    show: { type: "players", seats },
    counts: true,
    ask: buttons(text.next),
  });
}
