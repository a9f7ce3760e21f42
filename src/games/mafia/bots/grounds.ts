// Why a bot believes what it does of one player. Each kind of evidence is taken away in turn, and
// those that the belief misses most are its grounds.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { ROLES } from "../roles/index.ts";
import type { RoleId, Side } from "../rules.ts";
import { lynched } from "./explain.ts";
import { type Death, reportersOf, untold } from "./history.ts";
import { knowledgeFrom } from "./knowledge.ts";
import type { Mind } from "./mind.ts";
import { once } from "./once.ts";
import { isTownPower } from "./traits.ts";

export type Ground =
  | { readonly type: "shown" | "fellow" | "accused-it" | "nothing" }
  | { readonly type: "found"; readonly side: Side }
  | { readonly type: "doubted" | "believed"; readonly role: RoleId }
  | { readonly type: "power" | "claims" | "votes" | "charges"; readonly isAgainst: boolean }
  | { readonly type: Naming; readonly seats: readonly Seat[] };

type Naming =
  | "reported"
  | "vouched"
  | "voted-out"
  | "went-easy"
  | "caught"
  | "accused"
  | "accused-wrongly"
  | "accused-rightly";

type Teller = (mind: Mind, seat: Seat, isAgainst: boolean) => Ground;

/** A smaller shift in a chance is not worth a sentence. */
const TELLING = 0.04;
const MOST_GROUNDS = 2;

const TELLERS: readonly Teller[] = [fromItsPower, fromClaims, fromVotes, fromCharges];

export function groundsOf(mind: Mind): (seat: Seat) => Ground[] {
  const held = beliefFrom(mind, TELLERS);
  const without = TELLERS.map((tell) =>
    beliefFrom(
      mind,
      TELLERS.filter((it) => it !== tell),
    ),
  );
  const bare = once(() => beliefFrom(mind, []));
  const only = once(() => TELLERS.map((tell) => beliefFrom(mind, [tell])));
  return (seat) => {
    if (at(mind.view.players, seat).shown) return [{ type: "shown" }];
    const told = (shifts: readonly number[]): Ground[] =>
      TELLERS.map((tell, kind) => ({ tell, shift: at(shifts, kind) }))
        .filter(({ shift }) => Math.abs(shift) >= TELLING)
        .sort((a, b) => Math.abs(b.shift) - Math.abs(a.shift))
        .slice(0, MOST_GROUNDS)
        .map(({ tell, shift }) => tell(mind, seat, shift > 0));
    const missed = told(without.map((chances) => at(held, seat) - at(chances, seat)));
    if (missed.length > 0) return missed;
    // Where two kinds say the same, neither is missed. Each is then tried by itself.
    const whole = at(held, seat) - at(bare(), seat);
    const shifts = only().map((chances) => at(chances, seat) - at(bare(), seat));
    const enough = told(shifts.map((shift) => (shift * whole > 0 ? shift : 0)));
    return Math.abs(whole) >= TELLING && enough.length > 0 ? enough : [{ type: "nothing" }];
  };
}

/** What it would believe with only these kinds of evidence, besides its card and the dead. */
function beliefFrom(mind: Mind, kinds: readonly Teller[]): readonly number[] {
  const { view, you, history } = mind;
  // What it said itself came from its power, and is no second witness.
  const isHeard = (seat: Seat): boolean => kinds.includes(seat === you ? fromItsPower : fromClaims);
  const seen = {
    ...history,
    stories: history.stories.map((story, seat) => (isHeard(seat) ? story : untold())),
    ...(!kinds.includes(fromVotes) && { polls: [] }),
    ...(!kinds.includes(fromCharges) && { charges: [] }),
  };
  const known = kinds.includes(fromItsPower)
    ? mind.knowledge()
    : knowledgeFrom(view, seen, (seat) => seat === you);
  return mind.suppose(seen, known);
}

function fromItsPower({ view, role }: Mind, seat: Seat, isAgainst: boolean): Ground {
  const finding = view.findings.findLast(({ target }) => target === seat);
  if (finding) return { type: "found", side: finding.side };
  const isFellow = ROLES[role].fellowship && at(view.players, seat).role === role;
  return isFellow ? { type: "fellow" } : { type: "power", isAgainst };
}

function fromClaims({ you, history }: Mind, seat: Seat, isAgainst: boolean): Ground {
  const { pose } = at(history.stories, seat);
  const reporters = reportersOf(history, seat, isAgainst ? "mafia" : "town");
  const others = reporters.filter((other) => other !== you);
  if (pose !== null && isTownPower(pose) && !(isAgainst && others.length > 0)) {
    return { type: isAgainst ? "doubted" : "believed", role: pose };
  }
  return naming(isAgainst ? "reported" : "vouched", others) ?? { type: "claims", isAgainst };
}

function fromVotes(mind: Mind, seat: Seat, isAgainst: boolean): Ground {
  const chose = ({ poll }: Death): Seat | undefined => poll?.choices.get(seat);
  const joinedIn = (death: Death): boolean => chose(death) === death.seat;
  const heldBack = (death: Death): boolean => chose(death) !== undefined && !joinedIn(death);
  const ground = isAgainst
    ? (naming("went-easy", lynched(mind, "mafia", heldBack)) ??
      naming("voted-out", lynched(mind, "town", joinedIn)))
    : naming("caught", lynched(mind, "mafia", joinedIn));
  return ground ?? { type: "votes", isAgainst };
}

function fromCharges({ you, history: { charges } }: Mind, seat: Seat, isAgainst: boolean): Ground {
  const accusers = charges.filter((it) => it.target === seat).map((it) => it.seat);
  const accused = charges.filter((it) => it.seat === seat).map((it) => it.target);
  if (!isAgainst) return naming("accused-rightly", accused) ?? { type: "charges", isAgainst };
  if (accusers.length === 0 && accused.includes(you)) return { type: "accused-it" };
  const ground = naming("accused", accusers) ?? naming("accused-wrongly", accused);
  return ground ?? { type: "charges", isAgainst };
}

function naming(type: Naming, seats: readonly Seat[]): Ground | null {
  return seats.length > 0 ? { type, seats: [...new Set(seats)] } : null;
}
