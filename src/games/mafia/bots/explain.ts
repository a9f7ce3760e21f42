// The reason that a bot gives. It is drawn from public facts alone, by the same steps whatever the
// bot's role, so it is always true to the facts and gives nothing away.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { Side } from "../rules.ts";
import { suspectOf } from "./appeal.ts";
import type { Challenge } from "./hearing.ts";
import { type Death, posingAs, reportersOf } from "./history.ts";
import { bestOf, type Mind } from "./mind.ts";
import { openingOf, type Reason, tokenOf, WORDINGS } from "./reasons.ts";
import { backersOf } from "./stakes.ts";
import { isTownPower, sightOf } from "./traits.ts";

type About = Extract<Reason, { seat: Seat }>["type"];

/** How often a bot with no case of its own says whom it is following. */
const AGREEABLE = 0.6;

/** Why this bot is against that seat: the strongest reason that holds. */
export function accusationOf(mind: Mind, target: Seat): string {
  const { view, you, history } = mind;
  const story = at(history.stories, target);
  const accusers = reportersOf(history, target, "mafia");
  const { pose } = story;
  const rivals = pose !== null && isTownPower(pose) ? posingAs(history, pose) : [];
  const isContested = pose !== null && rivals.length > (view.deck[pose] ?? 0);
  const isCaught = [...story.reports].some(
    ([seat, side]) => (shownSide(mind, seat) ?? side) !== side,
  );
  const isDenounced = (seat: Seat): boolean => reportersOf(history, seat, "mafia").includes(you);
  // It holds against nobody a vote that it cast itself.
  const chose = ({ poll }: Death): Seat | undefined =>
    poll?.choices.get(target) === poll?.choices.get(you) ? undefined : poll?.choices.get(target);
  const cleared = history.living.filter((seat) => reportersOf(history, seat, "town").length > 0);
  const reason =
    when(accusers.includes(you), "my-finding") ??
    when(isCaught, "caught-lying") ??
    when(isContested && rivals.includes(you), "my-card") ??
    about("accused-by", believed(mind, accusers)) ??
    about(
      "rival-of",
      isContested ? rivals.filter((seat) => seat !== target && !isDenounced(seat)) : [],
    ) ??
    when(story.reports.get(you) === "mafia", "against-me") ??
    about(
      "went-easy-on",
      lynched(mind, "mafia", (death) => (chose(death) ?? death.seat) !== death.seat),
    ) ??
    about(
      "helped-lynch",
      lynched(mind, "town", (death) => chose(death) === death.seat),
    ) ??
    about("suspected-by", victimsAgainst(mind, target)) ??
    when(history.polls.at(-1)?.choices.get(target) === you, "against-me") ??
    when(history.accusations.choices.get(target) === you, "against-me") ??
    about("agree-with", peopleAgainst(mind, target)) ??
    about(
      "agree-with",
      mind.whim("agree") < AGREEABLE ? backersOf(mind, target).slice(0, 1) : [],
    ) ??
    when(cleared.length > 1 && !cleared.includes(target), "few-left");
  return worded(mind, reason ?? { type: "hunch" });
}

/** What this bot says for itself when it stands accused, to the table or to one accuser. */
export function defenceOf(mind: Mind, accuser?: Seat): string {
  const { view, you, history } = mind;
  const { pose } = at(history.stories, you);
  const others = view.candidates.filter((seat) => seat !== you && mind.suspicion(seat) > 0.4);
  const suspect = bestOf(others, mind.suspicion);
  const reason =
    about("framed-by", reportersOf(history, you, "mafia")) ??
    when(pose !== null && isTownPower(pose), "my-claim") ??
    about("cleared-by", believed(mind, reportersOf(history, you, "town"))) ??
    about(
      "helped-catch",
      lynched(mind, "mafia", ({ seat, poll }) => poll?.choices.get(you) === seat),
    ) ??
    (accuser === undefined
      ? about("look-at", suspect === undefined ? [] : [suspect])
      : recordOf(mind, accuser));
  return worded(mind, reason ?? { type: "innocent" });
}

/** What its own votes say for it. */
function recordOf(mind: Mind, accuser: Seat): Reason | null {
  const { you, history } = mind;
  const choices = history.polls.findLast(({ kind }) => kind !== "nomination")?.choices;
  const chosen = choices?.get(you);
  const heldBack = ({ seat, poll }: Death): boolean => (poll?.choices.get(you) ?? seat) !== seat;
  return (
    about("held-back", lynched(mind, "town", heldBack)) ??
    about("voted-with", chosen !== undefined && choices?.get(accuser) === chosen ? [chosen] : []) ??
    when(!choices, "no-record")
  );
}

/** To an accuser: why it is not this bot, and then whom it suspects and why. */
export function answerOf(
  mind: Mind,
  { by, isRepeated }: Pick<Challenge, "by" | "isRepeated">,
  target: Seat,
): string {
  const denial = isRepeated
    ? [worded(mind, { type: "said-already", seat: by })]
    : [worded(mind, { type: "not-me", seat: by }), defenceOf(mind, by)];
  const charge = worded(mind, { type: target === by ? "you-then" : "pointing-at", seat: target });
  const reason = accusationOf(mind, target);
  // Said to their face, a reason that speaks of "them" is worth adding only if it is evidence.
  const isThin = ["hunch", "against-me"].some((type) => type === openingOf(reason)?.type);
  return [...denial, charge, ...(target === by && isThin ? [] : [reason])].join(" ");
}

/** To someone who has just spoken: what it makes of that, and why it is against the target. */
export function replyOf(
  mind: Mind,
  type: "persuaded" | "swayed" | "unmoved" | null,
  seat: Seat,
  target: Seat,
): string {
  const reason = accusationOf(mind, target);
  return type ? `${worded(mind, { type, seat })} ${reason}` : reason;
}

/** A turn in the day's speeches: its answer if it is accused, and then whom it accuses and why. */
export function speechOf(mind: Mind): string {
  const { you, history } = mind;
  const target = history.accusations.choices.get(you);
  const isAccused = backersOf(mind, you).length + reportersOf(history, you, "mafia").length > 0;
  const answer = isAccused ? [defenceOf(mind)] : [];
  const charge =
    target === undefined
      ? [worded(mind, { type: "listening" })]
      : [worded(mind, { type: "pointing-at", seat: target }), accusationOf(mind, target)];
  return [...answer, ...charge].join(" ");
}

export function campaignOf(mind: Mind): string {
  const { pose } = at(mind.history.stories, mind.you);
  return worded(mind, { type: pose !== null && sightOf(pose) ? "lead-informed" : "lead" });
}

/** Why it wants that seat for captain. */
export function endorsementOf(mind: Mind, target: Seat): string {
  const vouchers = believed(mind, reportersOf(mind.history, target, "town"));
  const others = vouchers.filter((seat) => seat !== mind.you);
  return worded(mind, about("vouched-for-by", others) ?? { type: "trust" });
}

/** One whose card has given them away names nobody, since the table would read it backwards. */
export function lastWordsOf(mind: Mind): string {
  if ((shownSide(mind, mind.you) ?? "town") !== "town") return worded(mind, { type: "unmasked" });
  const suspect = suspectOf(mind);
  const warning = about("beware-of", suspect === undefined ? [] : [suspect]);
  const reasons: Reason[] = [...(warning ? [warning] : []), { type: "farewell" }];
  return reasons.map((reason) => worded(mind, reason)).join(" ");
}

/** A shot shows the shooter's card, so here the words may go by their side. */
export function partingShotOf(mind: Mind, target: Seat): string {
  return mind.goal === "town" ? accusationOf(mind, target) : worded(mind, { type: "unmasked" });
}

function worded(mind: Mind, reason: Reason): string {
  return tokenOf(reason, Math.floor(mind.whim("wording") * WORDINGS));
}

function when(holds: boolean, type: Exclude<Reason["type"], About>): Reason | null {
  return holds ? { type } : null;
}

/** The latest of these seats is the freshest in the table's memory. */
function about(type: About, seats: readonly Seat[]): Reason | null {
  const seat = seats.at(-1);
  return seat === undefined ? null : { type, seat };
}

function shownSide({ view }: Mind, seat: Seat): Side | undefined {
  const { shown, side } = at(view.players, seat);
  return shown ? side : undefined;
}

function believed(mind: Mind, seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => shownSide(mind, seat) !== "mafia");
}

export function lynched(mind: Mind, side: Side, fits: (death: Death) => boolean): Seat[] {
  return mind.history.deaths
    .filter(
      (death) => death.by === "lynched" && shownSide(mind, death.seat) === side && fits(death),
    )
    .map(({ seat }) => seat);
}

/** The people whose accusation of this seat stands today. */
function peopleAgainst({ history }: Mind, target: Seat): Seat[] {
  return history.charges
    .filter((it) => it.target === target && history.accusations.choices.get(it.seat) === target)
    .map(({ seat }) => seat);
}

function victimsAgainst({ history }: Mind, target: Seat): Seat[] {
  return history.deaths
    .filter(({ seat, by, poll }) => by === "killed" && poll?.choices.get(seat) === target)
    .map(({ seat }) => seat);
}
