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

export function groundsOf(mind: Mind): (seat: Seat) => Ground[] {
  const { view, you, history } = mind;
  const knowledge = mind.knowledge();
  const cardAlone = knowledgeFrom(view, history, (seat) => seat === you);
  const held = mind.suppose(history, knowledge);
  const kinds: [Teller, readonly number[]][] = [
    [fromItsPower, mind.suppose(history, cardAlone)],
    [fromClaims, mind.suppose({ ...history, stories: history.stories.map(untold) }, knowledge)],
    [fromVotes, mind.suppose({ ...history, polls: [] }, knowledge)],
    [fromCharges, mind.suppose({ ...history, charges: [] }, knowledge)],
  ];
  return (seat) => {
    if (at(view.players, seat).shown) return [{ type: "shown" }];
    const grounds = kinds
      .map(([tell, without]) => ({ tell, shift: at(held, seat) - at(without, seat) }))
      .filter(({ shift }) => Math.abs(shift) >= TELLING)
      .sort((a, b) => Math.abs(b.shift) - Math.abs(a.shift))
      .slice(0, MOST_GROUNDS)
      .map(({ tell, shift }) => tell(mind, seat, shift > 0));
    if (grounds.length > 0) return grounds;
    // What it knew for itself may have been told as well, and then neither is missed alone.
    const isKnown = knowledge.pack[seat] !== cardAlone.pack[seat];
    return [isKnown ? fromItsPower(mind, seat, at(held, seat) > 0.5) : { type: "nothing" }];
  };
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
