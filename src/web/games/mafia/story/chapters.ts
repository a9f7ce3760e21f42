// A finished game of Mafia as nights and days: what came of each, and who did what to whom.

import type { Seat } from "../../../../engine/game.ts";
import { cutsDayShort } from "../../../../games/mafia/day/preview.ts";
import { isSimple } from "../../../../games/mafia/deck.ts";
import type { Blow } from "../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { ROLES } from "../../../../games/mafia/roles/index.ts";
import type { Half, RoleId, WinningSide } from "../../../../games/mafia/rules.ts";
import type { Happening } from "../../../../text/mafia/hindsight.ts";
import { inHindsight, rolesAfter, whoWent } from "../../../../text/mafia/hindsight.ts";
import type { MomentKind } from "../../../art/Moment.tsx";
import { type Action, actionsIn } from "./actions.ts";

export interface Outcome {
  readonly type:
    | "killed"
    | "drawn"
    | "saved"
    | "quiet"
    | "lynched"
    | "tie-drawn"
    | "pardoned"
    | "spared"
    | "duelled"
    | "confessed"
    | "elected"
    | "unelected"
    | "shook"
    | "unshaken"
    | "left"
    | "cut-short";
  /** Whom it befell. */
  readonly seats: readonly Seat[];
}

export interface Chapter {
  readonly kind: Half | "election" | "showdown";
  readonly round: number;
  readonly outcome: Outcome;
  /** What the outcome and the actions leave unsaid, in order. */
  readonly notes: readonly Happening[];
  /** No list is empty. */
  readonly actions: readonly (readonly Action[])[];
  /** Everyone's role as it began. */
  readonly roles: readonly RoleId[];
  /** Who died or left in it. */
  readonly gone: readonly Seat[];
}

export const PICTURES: Readonly<Record<Outcome["type"], MomentKind>> = {
  killed: "death",
  drawn: "death",
  saved: "quiet-night",
  quiet: "quiet-night",
  lynched: "lynch",
  "tie-drawn": "lynch",
  pardoned: "pardon",
  spared: "no-lynch",
  duelled: "duel",
  confessed: "confession",
  elected: "election",
  unelected: "tie",
  shook: "handshake",
  unshaken: "tie",
  left: "ghost",
  "cut-short": "tie",
};

export const VICTORY_PICTURES: Readonly<Record<WinningSide, MomentKind>> = {
  town: "town-wins",
  mafia: "mafia-wins",
  alone: "alone-wins",
  lovers: "lovers-win",
  nobody: "nobody-wins",
};

const KINDS: Readonly<Partial<Record<Happening["type"], Chapter["kind"]>>> = {
  "night-fell": "night",
  "day-began": "day",
  "election-opened": "election",
  "showdown-began": "showdown",
};

interface Part extends Pick<Chapter, "kind" | "round"> {
  readonly before: readonly Happening[];
  readonly told: Happening[];
}

export function chaptersOf(view: MafiaView): Chapter[] {
  const story = inHindsight(view);
  return partsOf(story).map(({ kind, round, before, told }) => ({
    kind,
    round,
    outcome: outcomeOf(told),
    notes: told.flatMap((happening) => notesOn(view, happening)),
    actions: actionsIn(view.rules, told, story),
    roles: rolesAfter(view, before),
    gone: told.flatMap((happening) => whoWent(happening) ?? []),
  }));
}

/** An election interrupts a night or a day, which goes on when it is over. */
function partsOf(story: readonly Happening[]): Part[] {
  const parts: Part[] = [];
  // Whoever left during the deal is told of in the first chapter.
  let open: Happening[] = [];
  let interrupted = open;
  for (const [index, happening] of story.entries()) {
    const kind = KINDS[happening.type];
    if (kind) {
      interrupted = open;
      if (parts.length > 0) open = [];
      const round = "round" in happening ? happening.round : 0;
      const isAheadOfDay = kind === "election" && parts.at(-1)?.kind === "day";
      const part = { kind, round, before: story.slice(0, index), told: open };
      parts.splice(isAheadOfDay ? -1 : parts.length, 0, part);
    }
    open.push(happening);
    if (happening.type === "elected") open = interrupted;
  }
  // A confession in the election can leave nothing of its day.
  return parts.filter(
    ({ told }, index) => told.length > 1 || parts[index - 1]?.kind !== "election",
  );
}

function outcomeOf(told: readonly Happening[]): Outcome {
  const killed = told.filter((happening) => happening.type === "killed").map(({ seat }) => seat);
  const isDrawn = (seat: Seat): boolean =>
    told.some((happening) => happening.type === "drawn" && happening.target === seat) &&
    told.every((happening) => happening.type !== "struck" || isPacksKill(happening.blow));
  if (killed.length > 0) return { type: killed.every(isDrawn) ? "drawn" : "killed", seats: killed };
  for (const happening of told) {
    switch (happening.type) {
      case "quiet-night": {
        const blow = told.find((other) => other.type === "struck")?.blow;
        return blow ? { type: "saved", seats: [blow.target] } : { type: "quiet", seats: [] };
      }
      case "duelled":
        if (!cutsDayShort(happening)) break;
        return { type: happening.type, seats: [happening.seat] };
      case "lynched":
        return { type: happening.by === "lot" ? "tie-drawn" : "lynched", seats: [happening.seat] };
      case "pardoned":
      case "confessed":
        return { type: happening.type, seats: [happening.seat] };
      case "elected":
        if (happening.seat === null) return { type: "unelected", seats: [] };
        return { type: "elected", seats: [happening.seat] };
      case "spared":
        return { type: "spared", seats: [] };
      case "shook":
        return { type: "shook", seats: happening.seats };
      case "ended":
        if (happening.cause === "no-handshake") return { type: "unshaken", seats: [] };
    }
  }
  // Nothing was settled, so the last to go must have ended it.
  const last = told.findLast(({ type }) => type === "removed" || type === "duelled");
  if (last?.type === "removed") return { type: "left", seats: [last.seat] };
  if (last?.type === "duelled") return { type: "duelled", seats: [last.seat] };
  return { type: "cut-short", seats: [] };
}

function isPacksKill({ kind, outcome }: Blow): boolean {
  return kind === "pack" && outcome === "killed";
}

const NOTED: readonly Happening["type"][] = [
  "drawn",
  "unused",
  "no-victim",
  "carried",
  "blocked",
  "probed",
  "tracked",
  "watched",
  "foiled",
  "became",
  "grieved",
  "shot",
  "duelled",
  "confessed",
  "showed",
  "campaign-opened",
  "withdrew",
  "bequeathed",
  "removed",
];

function notesOn({ deck, players }: MafiaView, happening: Happening): Happening[] {
  if (!("unanswered" in happening && happening.unanswered)) {
    return isNoted(happening, isSimple(deck)) ? [happening] : [];
  }
  // The votes that were cast are among the actions.
  if ("totals" in happening) return [{ type: "unvoted", seats: happening.unanswered }];
  if (happening.type !== "spoke") return [happening];
  // Every hidden card gets a last turn, and most have no shot to lose.
  const role = players[happening.seat]?.role;
  return role && ROLES[role].shoots ? [happening] : [];
}

function isNoted(happening: Happening, isSimpleDeck: boolean): boolean {
  switch (happening.type) {
    // With the first four roles, the outcome and the cards say it all.
    case "struck":
    case "found":
      return !isSimpleDeck;
    case "pardoned":
      return happening.by === "lot";
    case "elected":
      return happening.by !== "vote";
    default:
      return NOTED.includes(happening.type);
  }
}
