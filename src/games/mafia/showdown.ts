import type { Seat } from "../../engine/game.ts";
import { type Draft, tell } from "./draft.ts";
import { end } from "./flow.ts";
import type { Objection } from "./refusals.ts";
import { inPack } from "./roles/index.ts";
import type { RoleId } from "./rules.ts";
import { isOfPack, type MafiaState, type StageOf } from "./state.ts";

type Showdown = StageOf<"showdown">;

function offerOf({ offers }: Showdown, seat: Seat): Seat | undefined {
  return offers.find((offer) => offer.seat === seat)?.target;
}

/** M20: whether two roles may shake hands. Two of the pack may not. */
export function mayShake(one: RoleId | undefined, other: RoleId | undefined): boolean {
  return !(inPack(one) && inPack(other));
}

/** M20. A null target takes an offer back. */
export function objectToOffer(
  state: MafiaState,
  stage: Showdown,
  seat: Seat,
  target: Seat | null,
): Objection | null {
  if (target === null) return offerOf(stage, seat) === undefined ? "no-offer" : null;
  if (target === seat) return "not-yourself";
  const arePartners = !mayShake(state.roles[seat], state.roles[target]);
  return arePartners && offerOf(stage, target) === seat ? "partners-offer" : null;
}

export function offer(draft: Draft, stage: Showdown, seat: Seat, target: Seat | null): void {
  const { state } = draft;
  const others = stage.offers.filter((old) => old.seat !== seat);
  state.stage = { ...stage, offers: target === null ? others : [...others, { seat, target }] };
  tell(draft, "everyone", { type: "offered", seat, target });
  if (target === null || offerOf(stage, target) !== seat) return;
  tell(draft, "everyone", { type: "shook", seats: [target, seat] });
  const side = isOfPack(state, seat) || isOfPack(state, target) ? "mafia" : "town";
  end(draft, { side, cause: "handshake" });
}
