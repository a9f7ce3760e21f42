// The console's script for whatever step a match has come to.

import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { eventsOf, isDawn, since } from "../../../../../games/mafia/reading.ts";
import { isElection, isTurn } from "../../../../../games/mafia/state.ts";
import { amended, buttons, openedWith, picture, type Script } from "./cue.ts";
import { dayScript } from "./day.ts";
import { dealScript } from "./deal.ts";
import { electionScript, holdsDawn } from "./election.ts";
import { cueIn, hush, type Lap, lapOf } from "./lap.ts";
import { linesFor, type News, newsCue, newsOf, nightfall } from "./news.ts";
import { nightScript, watchesPast } from "./night.ts";
import { type Prompter, withoutPhones } from "./prompter.ts";
import { showdownScript } from "./showdown.ts";
import { turnScript } from "./turns.ts";
import { atDawn } from "./whispers.ts";

export function* matchScript(prompter: Prompter, view: MafiaView, hasRealCards: boolean): Script {
  const unsaid: string[] = [];
  const news = newsOf(view);
  const dawn = news.find(({ event }) => isDawn(event));
  const wasHeld = dawn !== undefined && isHeld(view, dawn.index);
  for (const item of news) {
    if (item === dawn && !wasHeld) unsaid.push(...(yield* whisper(prompter, view, dawn, false)));
    const cue = newsCue(prompter, view, item, hasRealCards);
    yield { ...cue, say: [...unsaid.splice(0), ...(cue.say ?? [])] };
    const isLastOfDawn =
      item === news.findLast(({ event }) => isDawn(event) || event.type === "grieved");
    if (wasHeld && isLastOfDawn) unsaid.push(...(yield* whisper(prompter, view, dawn, true)));
  }
  if (view.phase === "stand" && holdsDawn(view)) unsaid.push(prompter.calls.openEyes);
  yield* openedWith(unsaid, stepScript(prompter, view));
}

/** C16: whether an election has come between the night and this place among the events. */
function isHeld(view: MafiaView, index: number): boolean {
  const before = { ...view, events: view.events.slice(0, index) };
  return eventsOf(since(before, "night-fell"), "election-opened").length > 0;
}

/**
 * Gives a night's results to those who have no phone to read them on. It returns the lines that
 * wake the table.
 */
function* whisper(
  prompter: Prompter,
  view: MafiaView,
  dawn: News,
  isAwake: boolean,
): Script<string[]> {
  const { text, calls, screens, phones } = prompter;
  const { event, index, isPast } = dawn;
  const round = "round" in event ? event.round : view.round;
  const lap: Lap = {
    ...lapOf(prompter, view),
    id: `dawn/${round}`,
    gone: [],
    eyebrow: screens.night({ round }),
  };
  const closing = isAwake ? [text.say.closeEyes] : [];
  const dead = eventsOf(view.events.slice(index), "killed").map(({ seat }) => seat);
  const isNeeded = [...withoutPhones(prompter, view), ...dead].some(
    (seat) => !phones.includes(seat),
  );
  if (isNeeded && !view.result) {
    yield* amended(openedWith(closing, atDawn(lap, index, round)), (cue) => ({ ...cue, isPast }));
  }
  hush(lap);
  return closing.length > 0 ? [] : [...lap.unsaid, calls.openEyes];
}

function* stepScript(prompter: Prompter, view: MafiaView): Script {
  if (view.phase === "deal") return yield* dealScript(prompter, view);
  if (view.phase !== "night") return yield* daylightScript(prompter, view);
  const lap = lapOf(prompter, view);
  const { text, screens } = prompter;
  const isFirstWatch = watchesPast(view).length === 0;
  if (withoutPhones(prompter, view).length === 0) {
    // Their phones are already asking them for a name, and will bring the dawn by themselves.
    yield cueIn({ ...lap, gone: [] }, isFirstWatch ? "phones" : `phones/${view.watch}`, {
      title: screens.titles.night,
      ...linesFor(prompter, view),
      aside: text.night.onPhones,
      show: picture("eyes-closed"),
      ask: buttons(text.night.callInstead),
    });
    lap.unsaid.push(text.say.phonesAway, ...(isFirstWatch ? [] : [text.say.closeEyes]));
  } else if (isFirstWatch && lap.gone.length === 0) {
    lap.unsaid.push(...nightfall(prompter, view));
  }
  yield* nightScript({ lap, finish: (moves) => ({ moves }) });
}

/**
 * All that comes between a dawn and the next night, or the result. It needs only public facts, so a
 * device on the table runs it too. A move that needs a hidden card is offered where the view lists it.
 */
export function* daylightScript(prompter: Prompter, view: MafiaView): Script {
  const { phase } = view;
  if (phase === "showdown") yield* showdownScript(prompter, view);
  else if (isTurn(phase)) yield* turnScript(prompter, view);
  else if (isElection(phase)) yield* electionScript(prompter, view);
  else if (phase !== "over") yield* dayScript(prompter, view);
}
