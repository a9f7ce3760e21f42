// Nominations, defences and a count of hands. The game says what each count leads to.

import type { Seat } from "../../../../../engine/game.ts";
import { at } from "../../../../../engine/plain.ts";
import {
  type Count,
  countOf,
  hasDefence,
  isContest,
  isFinalFew,
  mayVoteFor,
  nomineesWanted,
  outcomeOf,
  passesCount,
  retrialOf,
  votersAt,
} from "../../../../../games/mafia/day/count.ts";
import { electorsIn, weightIn } from "../../../../../games/mafia/day/preview.ts";
import { eventsOf, livingOf, since } from "../../../../../games/mafia/reading.ts";
import { choiceBetween } from "../../../../../text/mafia/narration/calls.ts";
import { mafiaNarrationText } from "../../../../../text/messages/mafia-narration.ts";
import { countHands, type Poll } from "./counting.ts";
import { buttons, type Exhibit, oneOf, type Script } from "./cue.ts";
import type { Day } from "./daytime.ts";

export interface Verdict {
  readonly target: Seat | null;
  readonly count?: Exhibit;
  readonly isByLot?: boolean;
}

export function* showOfHands(day: Day): Script<Verdict> {
  const { prompter, view, cue } = day;
  const { text, screens, who, language } = prompter;
  const { rules } = view;
  const words = mafiaNarrationText[language];
  const electors = electorsIn(view);
  if (!isContest(electors)) return { target: null };

  const revotesSoFar = eventsOf(since(view, "day-began"), "tied").length;
  let { standing, others = [] } = yield* accuse(day, revotesSoFar > 0);
  for (let revotes = revotesSoFar; standing.length > 0; revotes++) {
    const voters =
      (revotes === revotesSoFar ? view.voters : undefined) ??
      (revotes > 0 ? votersAt(retrialOf(rules, standing), electors) : electors);
    const counted = yield* weighedCount(day, { key: `${revotes}`, standing, others, voters });
    const shown: Exhibit = { type: "totals", ...counted };
    const sizes = { living: livingOf(view).length, electors: electors.length };
    const outcome = outcomeOf(rules, counted, { ...sizes, revotes });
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
          ask: oneOf(outcome.tied, { lot: { label: text.day.drawLot, among: outcome.tied } }),
        });
        return { target: at(drawn, 0), isByLot: true };
      }
      case "revote": {
        const { tied } = outcome;
        const again = [words.revote, choiceBetween(language, tied.map(who))];
        const isDefended = hasDefence(rules, true);
        standing = retrialOf(rules, tied).candidates;
        others = [];
        yield cue(`tied/${revotes}`, {
          title: screens.beat.tied,
          say: [words.tied, ...(isDefended ? [text.say.runoff] : again)],
          show: shown,
          ask: buttons(isDefended ? text.next : screens.vote.again),
        });
        if (isDefended) yield* defences(day, `runoff/${revotes}`, standing);
      }
    }
  }
  return { target: null };
}

type Accused = Pick<Poll, "standing" | "others">;

/** Who is voted on. Without nominations, the narrator taps whoever has been accused. */
function* accuse(day: Day, isRevote: boolean): Script<Accused> {
  const { prompter, view, cue } = day;
  const { text, screens, language } = prompter;
  const { phase, candidates, speaker = 0 } = view;
  const words = mafiaNarrationText[language];
  const seats = electorsIn(view);
  if (phase === "defence") {
    yield* defences(day, "defence", candidates.slice(candidates.indexOf(speaker)));
    return { standing: candidates };
  }
  if (phase === "vote" && (isRevote || candidates.length < seats.length))
    return { standing: candidates };
  if (isFinalFew(seats.length)) return { standing: seats };
  const anyone = cue("accused", {
    title: text.day.whoIsAccused,
    say: [text.say.accuse],
    aside: text.day.tapAccused,
    ask: { type: "seats", seats, least: 1, most: seats.length, none: text.nobody },
  });
  const wanted = phase === "vote" ? null : nomineesWanted(view.rules, seats.length);
  if (!wanted) return { standing: yield anyone, others: seats };

  const isExact = wanted.least === wanted.most;
  const none = isExact ? undefined : text.day.tooFew;
  const named = yield cue("nominees", {
    title: screens.titles.nominate,
    say: [isExact ? words.nominateThree : words.backOne],
    aside: isExact ? text.day.tapThree : text.day.tapUpToThree,
    ask: { type: "seats", seats, ...wanted, marked: candidates, none },
  });
  if (named.length === 0) return { standing: yield anyone, others: seats };
  if (hasDefence(view.rules, false)) yield* defences(day, "defence", named);
  return { standing: named };
}

function* defences({ prompter, cue }: Day, key: string, seats: readonly Seat[]): Script {
  const { text, screens, who, language } = prompter;
  for (const seat of seats) {
    yield cue(`${key}/${seat}`, {
      title: screens.titles.defence,
      say: [mafiaNarrationText[language].defend({ who: who(seat) })],
      show: { type: "players", seats: [seat] },
      ask: buttons(text.next),
    });
  }
}

/** Each hand is counted as one, and then the console asks which of them count for more (C16). */
function* weighedCount(day: Day, poll: Poll): Script<Count> {
  const { prompter, view, cue } = day;
  const { text, who } = prompter;
  const asksPasses = passesCount(view.rules);
  const { standing, hands } = yield* countHands(day, { ...poll, asksPasses });
  const votes = hands.map((target) => ({ target, weight: 1 }));
  for (const seat of poll.voters) {
    const weight = weightIn(view, seat);
    const unclaimed = votes.filter((vote) => vote.weight === 1);
    if (weight === 1 || unclaimed.length === 0) continue;
    const seats = standing.filter(
      (target) =>
        unclaimed.some((vote) => vote.target === target) && mayVoteFor(view.rules, seat, target),
    );
    const [target = null] = yield cue(`weight/${poll.key}/${seat}`, {
      title: text.day.whoseHand({ name: who(seat) }),
      aside: text.day.weight({ name: who(seat), weight }),
      ask: oneOf(seats, { none: text.nobody }),
    });
    const vote = unclaimed.find((each) => each.target === target);
    if (vote) vote.weight = weight;
  }
  return countOf(standing, votes);
}
