// What came of a night's picks. The engine settled it, and this only says so.

import type { Seat } from "../../engine/game.ts";
import type { Blow, Night, NightPick } from "../../games/mafia/events.ts";
import { blowsOf } from "../../games/mafia/night/resolve.ts";
import { ROLE_IDS, ROLES } from "../../games/mafia/roles/index.ts";
import type { Effect } from "../../games/mafia/roles/role.ts";
import type { Lapse } from "../../games/mafia/state.ts";
import type { Language } from "../language.ts";
import { say } from "../message.ts";
import { mafiaEventsText } from "../messages/mafia-events.ts";
import type { Cast } from "./cast.ts";

/** Something that happened, mostly in a night, of which no event of its own tells. */
export type Insight =
  | { readonly type: "no-dawn" | "no-victim" }
  /** A lot settled the pack's victim. With no target, it led to no attack. */
  | (Extract<Lapse, { type: "drawn" }> & { readonly target: Seat | null })
  | { readonly type: "unused"; readonly seat: Seat }
  | { readonly type: "carried"; readonly seat: Seat; readonly byLot: boolean }
  | { readonly type: "blocked"; readonly seat: Seat }
  /** By day: a ballot was closed without these votes. */
  | { readonly type: "unvoted"; readonly seats: readonly Seat[] }
  | {
      readonly type: "struck";
      readonly blow: Blow;
      /** The target's bodyguard, if they had one. */
      readonly guard: Seat | undefined;
      /** A heal and a potion undid each other (C7). */
      readonly cancelled: boolean;
    };

const KINDS: readonly string[] = [
  "no-dawn",
  "no-victim",
  "drawn",
  "unused",
  "unvoted",
  "carried",
  "blocked",
  "struck",
] satisfies Insight["type"][];

export function isInsight(told: { readonly type: string }): told is Insight {
  return KINDS.includes(told.type);
}

/** What nobody chose in a night, and what came of that. */
export function lapsesIn({ round, attacked }: Night, lapses: readonly Lapse[] = []): Insight[] {
  return lapses
    .filter((lapse) => lapse.round === round)
    .map((lapse) => (lapse.type === "drawn" ? { ...lapse, target: attacked } : lapse));
}

/** A night's picks, without those that a narrator drew. Their lapse tells of them. */
export function chosenIn({ picks }: Night): NightPick[] {
  return picks.filter(({ narrated }) => narrated !== "drawn");
}

/** More names than this are told as a number. */
const MOST_NAMED = 4;

/** Who had not voted, or had not made some other choice, when their step was closed. */
export function latenessOf(
  language: Language,
  { all }: Cast,
  seats: readonly Seat[],
  what: "vote" | "answer",
): string {
  const text = mafiaEventsText[language].late[what];
  const count = seats.length;
  return count > MOST_NAMED ? text.many({ count }) : text.named({ names: all(seats) });
}

export function insightsInto(night: Night): Insight[] {
  const { attacked, blows, blocked = [] } = night;
  if (attacked === null && !blows) return [{ type: "no-dawn" }];
  const helper = (effect: Effect, target: Seat): Seat | undefined =>
    night.picks.find(
      (pick) =>
        !blocked.includes(pick.seat) &&
        ((pick.target === target && effectOf(pick.act) === effect) ||
          (effect === "save" && pick.save && target === attacked)),
    )?.seat;
  const struck = blowsOf(night).map((blow): Insight => {
    const { kind, outcome, target } = blow;
    const isHelpedTwice =
      helper("heal", target) !== undefined && helper("save", target) !== undefined;
    const cancelled = kind === "pack" && outcome === "killed" && isHelpedTwice;
    return { type: "struck", blow, guard: helper("guard", target), cancelled };
  });
  return [
    ...blocked.map((seat) => ({ type: "blocked", seat }) as const),
    ...(attacked === null ? [{ type: "no-victim" } as const] : []),
    ...struck,
  ];
}

function effectOf(act: string): Effect | undefined {
  return ROLE_IDS.flatMap((role) => ROLES[role].powers).find((power) => power.act === act)?.effect;
}

export function insightSentence(language: Language, cast: Cast, insight: Insight): string {
  const text = mafiaEventsText[language].insights;
  const { mafia } = cast.names.sides;
  const who = (seat: Seat | undefined): string => (seat === undefined ? "" : cast.who(seat));
  switch (insight.type) {
    case "carried":
      return text.carried({ mafia, name: who(insight.seat), byLot: insight.byLot });
    case "drawn": {
      const { target, wereSplit, byNarrator } = insight;
      if (target === null) return text.drawn({ mafia });
      if (byNarrator) return text.disagreed({ mafia, target: who(target) });
      return text[wereSplit ? "split" : "unpicked"]({ mafia, target: who(target) });
    }
    case "unvoted":
      return latenessOf(language, cast, insight.seats, "vote");
    case "unused":
    case "blocked":
      return text[insight.type]({ name: who(insight.seat) });
    case "struck": {
      const { kind, seat, target, outcome } = insight.blow;
      const blow = text.blows[kind]({ mafia, name: who(seat), target: who(target) });
      const met = text.outcomes[insight.cancelled ? "cancelled" : outcome];
      return met({ blow, guard: who(insight.guard) });
    }
    default:
      return say(text[insight.type], { mafia });
  }
}
