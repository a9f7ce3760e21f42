// The election of a captain (C16). A count of hands reaches the game as `appoint`.

import type { Seat } from "../../../../../engine/game.ts";
import { at } from "../../../../../engine/plain.ts";
import { electionOutcomeOf, totalsOf } from "../../../../../games/mafia/day/count.ts";
import { awaitedOf } from "../../../../../games/mafia/day/preview.ts";
import type { MafiaMove } from "../../../../../games/mafia/moves.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { eventsOf, livingOf } from "../../../../../games/mafia/reading.ts";
import { mafiaNarrationText } from "../../../../../text/messages/mafia-narration.ts";
import { countHands } from "./counting.ts";
import { buttons, type Cue, type Exhibit, oneOf, picture, playersOr, type Script } from "./cue.ts";
import { floorCue } from "./day.ts";
import { advancing, type Branch, branch, cuttingShort, type Day, dayOf } from "./daytime.ts";
import { afresh, interruption } from "./interruptions.ts";
import { linesFor } from "./news.ts";
import { type Prompter, withoutPhones } from "./prompter.ts";

export function electionScript(prompter: Prompter, view: MafiaView): Script {
  const { text, names } = prompter;
  const campaigns = eventsOf(view.events, "campaign-opened").length;
  const day = dayOf(prompter, view, `election/${view.phase}/${campaigns}`);
  if (view.phase === "campaign") {
    return branch(day, afresh(view, `turn/${view.speaker}`), floorCue(day), [
      advancing(view.speakers?.length === 0 ? text.day.toVote : text.day.nextSpeaker),
      { label: text.election.someoneWithdraws, script: () => withdraw(day) },
      interruption(day),
    ]);
  }
  const isBallot = view.phase === "elect";
  const onPhones = withoutPhones(prompter, view).length === 0;
  const asides = onPhones ? text.day.phonesAside : undefined;
  const cue = {
    title: text.election.title({ captain: names.captain }),
    ...linesFor(prompter, view),
    aside: holdsDawn(view) ? text.election.held : asides,
    show: onPhones ? ({ type: "board" } as const) : playersOr(view.candidates, "election"),
  };
  const byHands: Branch = isBallot
    ? { label: text.day.hands, script: () => count(day) }
    : { label: text.election.takeNames, script: () => takeNames(day) };
  return branch(day, afresh(view, "how"), cue, [
    onPhones && cuttingShort(day, isBallot ? text.day.closeBallot : text.day.moveOn),
    byHands,
    { label: text.day.straight, script: () => askWinner(day) },
    interruption(day),
  ]);
}

export function holdsDawn({ events }: MafiaView): boolean {
  return eventsOf(events, "election-opened").some(({ held }) => held);
}

/** Asks before a move that may end the election, since a held dawn follows at once. */
function sure(
  day: Day,
  key: string,
  title: string,
  show: Exhibit,
  moves: readonly MafiaMove[],
): Cue {
  const { text } = day.prompter;
  return day.cue(key, {
    title,
    aside: holdsDawn(day.view) ? text.election.thenDawn : undefined,
    show,
    ask: buttons({ label: text.day.announce, moves }),
  });
}

function* takeNames(day: Day): Script {
  const { prompter, view, cue } = day;
  const { text, all } = prompter;
  const seats = awaitedOf(view);
  const raised = yield cue("standing", {
    title: text.election.whoStands,
    say: [text.say.stand],
    ask: { type: "seats", seats, least: 1, most: seats.length, none: text.nobody },
  });
  const standing = livingOf(view).filter((seat) => [...view.candidates, ...raised].includes(seat));
  const title = text.election.stand({ names: all(standing), count: standing.length });
  const moves = seats.map(
    (seat): MafiaMove => (raised.includes(seat) ? { seat, type: "stand" } : { seat, type: "pass" }),
  );
  yield sure(day, "stood", title, playersOr(standing, "election"), moves);
}

function* withdraw(day: Day): Script {
  const { prompter, view, cue } = day;
  const { text, who } = prompter;
  const key = afresh(view, "withdraws");
  const seat = at(
    yield cue(key, { title: text.election.whoWithdraws, ask: oneOf(view.candidates) }),
    0,
  );
  const title = text.election.withdraws({ name: who(seat) });
  yield sure(day, `${key}/sure`, title, { type: "players", seats: [seat] }, [
    { seat, type: "withdraw" },
  ]);
}

function* count(day: Day): Script {
  const { prompter, view, cue } = day;
  const { text, screens, who, language } = prompter;
  const words = mafiaNarrationText[language];
  const { voters = [] } = view;
  let standing = view.candidates;
  let again = eventsOf(view.events, "campaign-opened").some((opened) => opened.again);
  for (;;) {
    const { hands } = yield* countHands(day, { key: again ? "again" : "first", standing, voters });
    const totals = totalsOf(standing, hands);
    const show = { type: "totals", totals, passes: 0 } as const;
    const outcome = electionOutcomeOf(totals, again);
    if ("seat" in outcome) return yield* appoint(day, outcome.seat, show);

    standing = outcome.tied;
    again = true;
    const say = [words.tied, words.plain.campaignAgain];
    yield cue("tied", { title: screens.beat.tied, say, show, ask: buttons(text.next) });
    for (const seat of standing) {
      yield cue(`again/${seat}`, {
        title: text.day.speaking({ name: who(seat) }),
        say: [words.plain.floor.campaign({ who: who(seat) })],
        show: { type: "players", seats: [seat] },
        ask: buttons(text.next),
      });
    }
  }
}

function* askWinner(day: Day): Script {
  const [seat = null] = yield day.cue("who", winnerCue(day.prompter, day.view));
  yield* appoint(
    day,
    seat,
    seat === null ? picture("election") : { type: "players", seats: [seat] },
  );
}

export function winnerCue({ text, names }: Prompter, view: MafiaView): Pick<Cue, "title" | "ask"> {
  const ask = oneOf(livingOf(view), { none: text.nobody });
  return { title: text.election.whoWon({ captain: names.captain }), ask };
}

function* appoint(day: Day, target: Seat | null, show: Exhibit): Script {
  const { text, who, names } = day.prompter;
  const { captain } = names;
  const title =
    target === null
      ? text.election.none({ captain })
      : text.election.won({ name: who(target), captain });
  yield sure(day, "appoint", title, show, [{ type: "appoint", target }]);
}
