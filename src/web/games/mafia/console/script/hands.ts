// Nominations, defences and a count of hands. The game says what each count leads to.

import type { Seat } from "../../../../../engine/game.ts";
import { at } from "../../../../../engine/plain.ts";
import type { Count } from "../../../../../games/mafia/day/count.ts";
import {
  isFinalFew,
  mostVotesForOne,
  nomineesWanted,
  outcomeOf,
} from "../../../../../games/mafia/day/count.ts";
import type { Total } from "../../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { choiceBetween } from "../../../../../text/mafia/narration/calls.ts";
import { mafiaNarrationText } from "../../../../../text/messages/mafia-narration.ts";
import { eventsOf, livingOf, since } from "../../facts.ts";
import { buttons, type Cue, type Exhibit, oneOf, type Script } from "./cue.ts";
import type { Prompter } from "./prompter.ts";

export interface Day {
  readonly prompter: Prompter;
  readonly view: MafiaView;
  readonly cue: (key: string, cue: Omit<Cue, "id" | "time">) => Cue;
}

export interface Verdict {
  readonly target: Seat | null;
  readonly count?: Exhibit;
}

export function* showOfHands(day: Day): Script<Verdict> {
  const { prompter, view, cue } = day;
  const { text, screens, who, language } = prompter;
  const words = mafiaNarrationText[language];

  let standing = view.phase === "vote" ? view.candidates : yield* accuse(day);
  const revotesSoFar = eventsOf(since(view, "day-began"), "tied").length;
  for (let revotes = revotesSoFar; standing.length > 0; revotes++) {
    const counted = yield* count(day, standing, revotes);
    const shown: Exhibit = { type: "totals", ...counted };
    const outcome = outcomeOf(view.rules, counted, { living: livingOf(view).length, revotes });
    switch (outcome.type) {
      case "spare":
        return { target: null, count: shown };
      case "lynch":
        return { target: outcome.seat, count: shown };
      case "lot": {
        const drawn = yield cue("lot", {
          title: screens.beat.tied,
          say: [words.tied, words.byLot],
          aside: text.day.lotAside,
          ask: oneOf(outcome.tied, { lot: text.day.drawLot }),
        });
        return { target: at(drawn, 0) };
      }
      case "revote":
        standing = outcome.tied;
        yield cue(`tied/${revotes}`, {
          title: screens.beat.tied,
          say: [words.tied, words.revote, choiceBetween(language, standing.map(who))],
          show: shown,
          ask: buttons(screens.vote.again),
        });
    }
  }
  return { target: null };
}

/** Who is voted on. Without nominations, the narrator taps whoever has been accused. */
function* accuse({ prompter, view, cue }: Day): Script<readonly Seat[]> {
  const { text, screens, who, language } = prompter;
  const words = mafiaNarrationText[language];
  const seats = livingOf(view);
  if (isFinalFew(seats.length)) return seats;
  const anyone = cue("accused", {
    title: text.day.whoIsAccused,
    say: [text.say.accuse],
    aside: text.day.tapAccused,
    ask: { type: "seats", seats, least: 1, most: seats.length, none: text.nobody },
  });
  const wanted = nomineesWanted(view.rules, seats.length);
  if (!wanted) return yield anyone;

  const isExact = wanted.least === wanted.most;
  const marked = view.candidates;
  const nominees = cue("nominees", {
    title: screens.titles.nominate,
    say: [isExact ? words.nominateThree : words.backOne],
    aside: isExact ? text.day.tapThree : text.day.tapUpToThree,
    ask: { type: "seats", seats, ...wanted, marked, none: isExact ? undefined : text.day.tooFew },
  });
  const named = view.phase === "defence" ? marked : yield nominees;
  if (named.length === 0) return yield anyone;
  const spoken = view.speaker === undefined ? 0 : named.indexOf(view.speaker);
  for (const seat of view.rules.defence ? named.slice(spoken) : []) {
    yield cue(`defence/${seat}`, {
      title: screens.titles.defence,
      say: [words.defend({ who: who(seat) })],
      show: { type: "players", seats: [seat] },
      ask: buttons(text.next),
    });
  }
  return named;
}

/** Nominee by nominee. Each player has one hand. */
function* count(
  { prompter: { text, who }, view, cue }: Day,
  standing: readonly Seat[],
  revote: number,
): Script<Count> {
  const voters = livingOf(view).length;
  const totals: Total[] = [];
  let left = voters;
  function* hands(key: Seat | "pass", title: string, say: string, most: number): Script<number> {
    if (most === 0) return 0;
    const aside = text.day.handsLeft({ count: left });
    const [raised = 0] = yield cue(`hands/${revote}/${key}`, {
      title,
      say: [say],
      aside,
      ask: { type: "hands", most },
    });
    left -= raised;
    return raised;
  }
  for (const seat of standing) {
    const name = who(seat);
    const most = Math.min(left, mostVotesForOne(voters));
    totals.push({
      seat,
      votes: yield* hands(seat, text.day.handsFor({ name }), text.say.hands({ name }), most),
    });
  }
  const passes = view.rules.abstain
    ? yield* hands("pass", text.day.passes, text.say.passes, left)
    : 0;
  return { totals, passes };
}
