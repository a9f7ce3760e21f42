import type { Seat } from "../../../engine/game.ts";
import type {
  DayDecider,
  EndCause,
  MafiaEvent,
  NightPick,
  Sparing,
} from "../../../games/mafia/events.ts";
import type { NightAct, RoleId } from "../../../games/mafia/rules.ts";
import { counted, listOf, type Wording } from "../../language.ts";
import type { Names } from "../names/index.ts";
import type { Cast } from "./cast.ts";

const ACTS: Readonly<Record<NightAct, string>> = {
  kill: "chose to attack",
  heal: "protected",
  investigate: "checked",
  suspect: "suspected",
};

const LYNCHED: Readonly<Record<DayDecider, string>> = {
  vote: "was voted out",
  lot: "was put out by lot, to break the tie",
  verdict: "was voted out by a show of hands",
};

const SPARED: Readonly<Record<Sparing, string>> = {
  passes: "too many passed",
  "no-votes": "nobody voted",
  tie: "the vote stayed tied",
  verdict: "the table chose mercy",
};

const causes: Readonly<Record<EndCause, (names: Names) => string>> = {
  "no-mafia": ({ sides }) => `The last of ${sides.mafia} is gone.`,
  "no-town": ({ sides }) => `Nobody of ${sides.town} is left.`,
  parity: ({ sides }) => `There are too few of ${sides.town} left to outvote them.`,
  "one-left": ({ sides }) => `Only one of ${sides.town} is left.`,
  "last-turn": ({ sides }) => `It was one against one at dawn, and the turn of ${sides.town}.`,
  handshake: () => "The handshake decided it.",
  "no-handshake": () => "Nobody shook hands in time.",
  stalemate: () => "Three days and nights passed without a death.",
};

const all = (seats: readonly Seat[], { who }: Cast): string => listOf("en", seats.map(who));
const card = (role: RoleId | undefined, { names }: Cast): string =>
  role ? ` They were ${names[role].one}.` : "";
const pick = ({ seat, act, target }: NightPick, { who }: Cast): string =>
  `${who(seat)} ${ACTS[act]} ${seat === target ? "themself" : who(target)}.`;

const events: Wording<MafiaEvent, Cast> = {
  dealt: ({ seat, role, partners }, cast) =>
    `${cast.who(seat)} is ${cast.names[role].one}` +
    (partners.length > 0 ? `, with ${all(partners, cast)}.` : "."),
  picked: pick,
  found: ({ seat, target, side, role }, { who, names }) =>
    `${who(seat)} learnt that ${who(target)} is ` +
    (role ? `${names[role].one}.` : `with ${names.sides[side]}.`),
  "night-told": ({ round, picks, attacked, saved }, cast) =>
    [
      `Night ${round}:`,
      ...picks.map((made) => pick(made, cast)),
      attacked === null
        ? "Dawn never came."
        : `${cast.who(attacked)} was attacked${saved ? ", and saved" : ""}.`,
    ].join(" "),
  readied: ({ seat }, { who }) => `${who(seat)} is ready.`,
  "night-fell": ({ round }) => `Night ${round} falls.`,
  killed: ({ seat, role }, cast) => `${cast.who(seat)} died in the night.${card(role, cast)}`,
  "quiet-night": () => "Nobody died in the night.",
  "day-began": ({ round }) => `Day ${round} begins.`,
  "nominations-opened": () => "Nominations are open.",
  nominated: ({ seat, target, text }, { who, said }) => {
    if (target === null) return `${seat === null ? "Chance" : who(seat)} named nobody.`;
    if (seat === null) return `${who(target)} was nominated by lot.`;
    return `${who(seat)} nominated ${who(target)}${text ? `: “${said(text)}”` : "."}`;
  },
  "defence-opened": ({ candidates }, cast) => `${all(candidates, cast)} will speak in turn.`,
  defended: ({ seat, text }, { who, said }) =>
    text ? `${who(seat)} said: “${said(text)}”` : `${who(seat)} finished speaking.`,
  "ballot-opened": ({ candidates, revote }, cast) =>
    `${revote > 0 ? "A new vote" : "The vote"} is between ${all(candidates, cast)}.`,
  voted: ({ seat, target }, { who }) =>
    target === null ? `${who(seat)} passed.` : `${who(seat)} voted for ${who(target)}.`,
  cast: ({ seat }, { who }) => `${who(seat)} voted.`,
  tallied: ({ totals, passes }, { who }) => {
    const counts = totals
      .filter(({ votes }) => votes > 0)
      .sort((a, b) => b.votes - a.votes)
      .map(({ seat, votes }) => `${counted(votes, "vote")} for ${who(seat)}`);
    if (passes > 0) counts.push(counted(passes, "pass", "passes"));
    return `The count: ${counts.length > 0 ? listOf("en", counts) : "no votes"}.`;
  },
  tied: ({ seats }, cast) => `${all(seats, cast)} are tied.`,
  lynched: ({ seat, by, role }, cast) => `${cast.who(seat)} ${LYNCHED[by]}.${card(role, cast)}`,
  spared: ({ by }) => `Nobody was voted out: ${SPARED[by]}.`,
  removed: ({ seat, role }, cast) => `${cast.who(seat)} left the game.${card(role, cast)}`,
  showed: ({ seat, role }, { who, names }) =>
    `${who(seat)} showed their card: they really are ${names[role].one}.`,
  claimed: ({ seat, role }, { who, names }) => `${who(seat)} claims to be ${names[role].one}.`,
  reported: ({ seat, target, side }, { who, names }) =>
    target === seat
      ? `${who(seat)} claims to be with ${names.sides[side]}.`
      : `${who(seat)} says that ${who(target)} is with ${names.sides[side]}.`,
  "showdown-began": ({ mafia }, { names }) =>
    `The showdown begins: two innocents are left, and ${mafia} of ${names.sides.mafia}.`,
  offered: ({ seat, target }, { who }) =>
    target === null
      ? `${who(seat)} took their hand back.`
      : `${who(seat)} offered a hand to ${who(target)}.`,
  shook: ({ seats }, cast) => `${all(seats, cast)} shook hands.`,
  ended: ({ side, cause }, { names }) =>
    `Victory for ${names.sides[side]}. ${causes[cause](names)}`,
};

export const en = { events, causes };
