// The reason that a bot gives. It is drawn from public facts alone, by the same steps whatever the
// bot's role, so it is always true to the record and gives nothing away.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { Side } from "../rules.ts";
import { type Death, poseOf, posingAs, reportersOf } from "./history.ts";
import { bestOf, type Mind } from "./mind.ts";
import { type Reason, tokenOf, WORDINGS } from "./reasons.ts";

type About = Extract<Reason, { seat: Seat }>["type"];

/** Why this bot nominates that seat: the strongest reason that holds. */
export function accusationOf(mind: Mind, target: Seat): string {
  const { view, you, history } = mind;
  const story = at(history.stories, target);
  const accusers = reportersOf(history, target, "mafia");
  const pose = poseOf(story);
  const rivals = pose === "detective" || pose === "healer" ? posingAs(history, pose) : [];
  const isContested = pose !== null && rivals.length > view.deck[pose];
  const isCaught = [...story.reports].some(
    ([seat, side]) => (shownSide(mind, seat) ?? side) !== side,
  );
  const chose = ({ poll }: Death): Seat | undefined => poll?.choices.get(target);
  const cleared = history.living.filter((seat) => reportersOf(history, seat, "town").length > 0);
  const reason =
    when(accusers.includes(you), "my-finding") ??
    when(isCaught, "caught-lying") ??
    about("accused-by", believed(mind, accusers)) ??
    about(
      "rival-of",
      isContested ? rivals.filter((seat) => seat !== target && seat !== you) : [],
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
    when(cleared.length > 1 && !cleared.includes(target), "few-left");
  return worded(mind, reason ?? { type: "hunch" });
}

/** What this bot says for itself when it stands accused. */
export function defenceOf(mind: Mind): string {
  const { view, you, history } = mind;
  const pose = poseOf(at(history.stories, you));
  const others = view.candidates.filter((seat) => seat !== you && mind.suspicion(seat) > 0.4);
  const suspect = bestOf(others, mind.suspicion);
  const reason =
    about("framed-by", reportersOf(history, you, "mafia")) ??
    when(pose === "detective" || pose === "healer", "my-claim") ??
    about("cleared-by", believed(mind, reportersOf(history, you, "town"))) ??
    about(
      "helped-catch",
      lynched(mind, "mafia", ({ seat, poll }) => poll?.choices.get(you) === seat),
    ) ??
    about("look-at", suspect === undefined ? [] : [suspect]);
  return worded(mind, reason ?? { type: "innocent" });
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

function lynched(mind: Mind, side: Side, fits: (death: Death) => boolean): Seat[] {
  return mind.history.deaths
    .filter(
      (death) => death.by === "lynched" && shownSide(mind, death.seat) === side && fits(death),
    )
    .map(({ seat }) => seat);
}

function victimsAgainst({ history }: Mind, target: Seat): Seat[] {
  return history.deaths
    .filter(({ seat, by, poll }) => by === "killed" && poll?.choices.get(seat) === target)
    .map(({ seat }) => seat);
}
