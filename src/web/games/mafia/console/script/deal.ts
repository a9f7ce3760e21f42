// Players with no phone are dealt their roles by taps on the shoulder.

import { range } from "../../../../../engine/plain.ts";
import { callOrder } from "../../../../../games/mafia/night/plan.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { PLAIN_ROLE, type RoleId, rolesIn } from "../../../../../games/mafia/rules.ts";
import { opensRound } from "../../../../../games/mafia/state.ts";
import { joined } from "../../../../../text/join.ts";
import { buttons, type Choice, picture, type Script } from "./cue.ts";
import { cueIn, hush, type Lap, lapOf } from "./lap.ts";
import { meet } from "./meeting.ts";
import { linesFor, openingOf } from "./news.ts";
import { type Prompter, withoutPhones } from "./prompter.ts";

/** More taps than this are miscounted, so a larger deck takes several walks round the table. */
const MOST_TAPS = 3;

export function* dealScript(prompter: Prompter, view: MafiaView): Script {
  const { text, screens, phones, names, language } = prompter;
  const seats = withoutPhones(prompter, view);
  const moves = [{ type: "advance" } as const];
  const frame = { time: "parlour", title: screens.titles.deal } as const;
  if (seats.length === 0) {
    yield {
      ...frame,
      id: "deal/phones",
      ...linesFor(prompter, view),
      aside: text.deal.onPhones,
      show: { type: "cards" },
      ask: buttons({ label: text.deal.begin, moves }),
    };
    return;
  }
  const walks = walksOf(view);
  for (const [walk, roles] of walks.entries()) {
    const signals = joined(language, "sentences", [
      walk === 0 ? text.say.signals : text.say.signalsAgain,
      ...roles.map((role, index) => text.say.signal({ taps: index + 1, role: names[role].one })),
    ]);
    if (walk === 0) {
      yield {
        ...frame,
        id: "deal/signals",
        say: [...openingOf(prompter, view), signals, text.say.closeEyes],
        aside: phones.length > 0 ? text.deal.someOnPhones : undefined,
        show: picture("eyes-closed"),
        ask: buttons(text.night.allAsleep),
      };
    }
    const begins = walk === walks.length - 1 && opensRound(view.rules, "night");
    yield {
      ...frame,
      id: walk === 0 ? "deal/shoulders" : `deal/shoulders/${walk}`,
      title: text.deal.shoulders,
      say: walk === 0 ? [] : [signals],
      aside: text.deal.walk,
      show: { type: "shoulders", seats, roles },
      ask: buttons(begins ? { label: text.deal.tapped, moves } : text.deal.tapped),
    };
  }
  const lap = lapOf(prompter, view);
  yield* meet(lap);
  yield* beginByDay(lap, { moves });
}

/** Ends the meeting of a game that starts by day. */
export function* beginByDay(lap: Lap, start: Omit<Choice, "label">): Script {
  const { text, calls } = lap.prompter;
  hush(lap);
  yield cueIn(lap, "done", {
    title: text.deal.ready,
    say: [calls.openEyes],
    show: { type: "cards" },
    ask: buttons({ label: text.deal.begin, ...start }),
  });
}

/** The roles that each walk tells, by one tap, two and three. */
function walksOf({ rules, deck }: MafiaView): RoleId[][] {
  const dealt: RoleId[] = rolesIn(deck).filter((role) => role !== PLAIN_ROLE);
  const roles = [...new Set([...callOrder(rules), ...dealt])].filter((role) =>
    dealt.includes(role),
  );
  return range(Math.ceil(roles.length / MOST_TAPS)).map((walk) =>
    roles.slice(walk * MOST_TAPS, (walk + 1) * MOST_TAPS),
  );
}
