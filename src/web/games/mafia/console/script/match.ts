// The console's script for whatever step a match has come to.

import { callOrder } from "../../../../../games/mafia/night/plan.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import type { RoleId } from "../../../../../games/mafia/rules.ts";
import { joined } from "../../../../../text/join.ts";
import { buttons, picture, type Script } from "./cue.ts";
import { dayScript } from "./day.ts";
import { cueIn, lapOf, meet, wake } from "./lap.ts";
import { linesFor, newsScript, nightfall, openingOf } from "./news.ts";
import { nightScript } from "./night.ts";
import { type Prompter, withoutPhones } from "./prompter.ts";
import { showdownScript } from "./showdown.ts";

export function* matchScript(prompter: Prompter, view: MafiaView, hasRealCards: boolean): Script {
  yield* newsScript(prompter, view, hasRealCards);
  if (view.phase === "deal") return yield* dealScript(prompter, view);
  if (view.phase !== "night") return yield* daylightScript(prompter, view);
  const lap = lapOf(prompter, view);
  const { text, screens } = prompter;
  if (withoutPhones(prompter, view).length === 0) {
    // Their phones are already asking them for a name, and will bring the dawn by themselves.
    yield cueIn(lap, "phones", {
      title: screens.titles.night,
      ...linesFor(prompter, view),
      aside: text.night.onPhones,
      show: picture("eyes-closed"),
      ask: buttons(text.night.callInstead),
    });
    lap.unsaid.push(text.say.phonesAway);
  } else {
    lap.unsaid.push(...nightfall(prompter, view));
  }
  yield* nightScript({ lap, finish: (moves) => ({ moves }) });
}

/** All that comes between a dawn and the next night, or the result. */
export function* daylightScript(prompter: Prompter, view: MafiaView): Script {
  if (view.phase === "showdown") yield* showdownScript(prompter, view);
  else if (view.phase !== "over") yield* dayScript(prompter, view);
}

/** Players with no phone are dealt their roles by taps on the shoulder. */
function* dealScript(prompter: Prompter, view: MafiaView): Script {
  const { text, screens, calls, phones, names, language } = prompter;
  const seats = withoutPhones(prompter, view);
  const begin = { label: text.deal.begin, moves: [{ type: "advance" } as const] };
  const frame = { time: "parlour", title: screens.titles.deal } as const;
  if (seats.length === 0) {
    yield {
      ...frame,
      id: "deal/phones",
      ...linesFor(prompter, view),
      aside: text.deal.onPhones,
      show: { type: "cards" },
      ask: buttons(begin),
    };
    return;
  }
  const signals = joined(language, "sentences", [
    text.say.signals,
    ...signalledRoles(view).map((role, index) =>
      text.say.signal({ taps: index + 1, role: names[role].one }),
    ),
  ]);
  yield {
    ...frame,
    id: "deal/signals",
    say: [...openingOf(prompter, view), signals, text.say.closeEyes],
    aside: phones.length > 0 ? text.deal.someOnPhones : undefined,
    show: picture("eyes-closed"),
    ask: buttons(text.night.allAsleep),
  };
  const startsAtNight = view.rules.start === "night";
  yield {
    ...frame,
    id: "deal/shoulders",
    title: text.deal.shoulders,
    aside: text.deal.walk,
    show: { type: "shoulders", seats },
    ask: buttons(startsAtNight ? { ...begin, label: text.deal.tapped } : text.deal.tapped),
  };
  const lap = lapOf(prompter, view);
  yield* meet(lap);
  wake(lap, null, calls.openEyes);
  yield cueIn(lap, "done", {
    title: text.deal.ready,
    show: { type: "cards" },
    ask: buttons(begin),
  });
}

/** The roles that are told by one tap, two and three. */
export function signalledRoles({ rules, deck }: MafiaView): RoleId[] {
  return callOrder(rules).filter((role) => deck[role] > 0);
}
