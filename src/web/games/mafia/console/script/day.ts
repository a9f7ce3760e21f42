// A day's talk, and a lynching settled by a show of hands.

import { at } from "../../../../../engine/plain.ts";
import { waysRound } from "../../../../../games/mafia/day/floor.ts";
import { electorsIn } from "../../../../../games/mafia/day/preview.ts";
import type { MafiaMove } from "../../../../../games/mafia/moves.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { eventsOf, livingOf, since } from "../../../../../games/mafia/reading.ts";
import { mafiaNarrationText } from "../../../../../text/messages/mafia-narration.ts";
import { buttons, oneOf, picture, type Script } from "./cue.ts";
import { advancing, type Branch, branch, cuttingShort, type Day, dayOf } from "./daytime.ts";
import { showOfHands, type Verdict } from "./hands.ts";
import { afresh, interruption } from "./interruptions.ts";
import { linesFor } from "./news.ts";
import { type Prompter, withoutPhones } from "./prompter.ts";

export function* dayScript(prompter: Prompter, view: MafiaView): Script {
  const ballots = eventsOf(since(view, "day-began"), "ballot-opened").length;
  const day = dayOf(prompter, view, `day/${view.round}/${view.phase}/${ballots}`);
  const allHavePhones = withoutPhones(prompter, view).length === 0;
  if (view.phase === "speech") yield* view.speakers ? speech(day) : opening(day);
  else if (view.phase === "discuss") yield* talk(day, allHavePhones);
  else yield* allHavePhones ? watchPhones(day) : vote(day);
}

function byHands(day: Day, label = day.prompter.text.day.hands): Branch {
  return { label, script: () => announce(day, showOfHands(day)) };
}

function byWord(day: Day): Branch {
  return { label: day.prompter.text.day.straight, script: () => announce(day, askVerdict(day)) };
}

function talk(day: Day, allHavePhones: boolean): Script {
  const { prompter, view } = day;
  const { text, screens } = prompter;
  const cue = {
    title: screens.titles.discuss,
    ...linesFor(prompter, view),
    aside: text.day.talk,
    show: picture("phones-down"),
  };
  const onPhones = allHavePhones && advancing(text.day.onPhones);
  const ways = [onPhones, byHands(day), byWord(day), interruption(day)];
  return branch(day, afresh(view, "talk"), cue, ways);
}

/** C17: the captain says which way the turn goes round. */
function opening(day: Day): Script {
  const { prompter, view } = day;
  const { text, who } = prompter;
  const { speaker: seat = 0 } = view;
  const firsts = new Set(waysRound(livingOf(view), seat).map((way) => at(way, 0)));
  const cue = {
    title: text.day.opens({ name: who(seat) }),
    ...linesFor(prompter, view),
    show: { type: "players", seats: [seat] } as const,
  };
  return branch(day, afresh(view, "opening"), cue, [
    ...[...firsts].map((target) => ({
      label: text.day.startWith({ name: who(target) }),
      moves: [{ seat, type: "open", target } as const],
    })),
    interruption(day),
  ]);
}

function speech(day: Day): Script {
  const { prompter, view } = day;
  const { text } = prompter;
  const isLast = view.speakers?.length === 0;
  return branch(day, afresh(view, `turn/${view.speaker}`), floorCue(day), [
    advancing(isLast ? text.day.toVote : text.day.nextSpeaker),
    !isLast && byHands(day, text.day.skipToVote),
    interruption(day),
  ]);
}

/** Who is speaking, and who is next. */
export function floorCue({ prompter, view }: Day): Parameters<typeof branch>[2] {
  const { text, who } = prompter;
  const { speaker = 0, speakers: [next] = [] } = view;
  // The candidates are named before the first of them speaks, and a captain who has opened the
  // speeches has heard the day's first words already.
  const setsScene =
    view.phase === "campaign"
      ? eventsOf(view.events, "campaign-opened").at(-1)?.candidates[0] === speaker
      : view.captain === null;
  return {
    title: text.day.speaking({ name: who(speaker) }),
    say: linesFor(prompter, view).say.slice(setsScene ? 0 : -1),
    aside: next === undefined ? text.day.lastSpeaker : text.day.then({ name: who(next) }),
    show: { type: "players", seats: [speaker] },
  };
}

/** The talk is over, and not everyone has a phone to vote on. */
function vote(day: Day): Script {
  const { prompter, view } = day;
  const say = [mafiaNarrationText[prompter.language].vote];
  const cue = { title: prompter.screens.titles.vote, say, show: picture("ballot") };
  const ways = [byHands(day), byWord(day), interruption(day)];
  return branch(day, afresh(view, "how"), cue, ways);
}

/** The players have gone on by themselves, and the narrator may take the day back. */
function watchPhones(day: Day): Script {
  const { prompter, view } = day;
  const { text, screens } = prompter;
  const { phase } = view;
  const isBallot = phase === "vote";
  const cue = {
    title:
      phase === "nominate" || phase === "defence" ? screens.titles[phase] : screens.titles.vote,
    ...linesFor(prompter, view),
    aside: isBallot ? text.day.ballotAside : text.day.phonesAside,
    show: { type: "board" } as const,
  };
  const onward = cuttingShort(day, isBallot ? text.day.closeBallot : text.day.moveOn);
  return branch(day, "phones", cue, [onward, byHands(day)]);
}

function* askVerdict({ prompter: { text }, view, cue }: Day): Script<Verdict> {
  const ask = oneOf(electorsIn(view), { none: text.nobody });
  const [target = null] = yield cue("who", { title: text.day.whoGoes, ask });
  return { target };
}

function* announce({ prompter, cue }: Day, deciding: Script<Verdict>): Script {
  const { text, screens, who } = prompter;
  const { target, count, isByLot } = yield* deciding;
  const verdict: MafiaMove = { type: "verdict", target, ...(isByLot && { narrated: "drawn" }) };
  yield cue("verdict", {
    title:
      target === null
        ? screens.beat.nobody
        : (isByLot ? text.day.goesByLot : text.day.goes)({ name: who(target) }),
    aside: target === null ? undefined : text.cannotHide,
    show: count ?? (target === null ? picture("no-lynch") : { type: "players", seats: [target] }),
    ask: buttons({ label: text.day.announce, moves: [verdict] }),
  });
}
