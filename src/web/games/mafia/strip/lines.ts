// All that the strip says, from a player's own view. The most pressing line comes first.

import type { Seat } from "../../../../engine/game.ts";
import { isOpenBallot } from "../../../../games/mafia/day/count.ts";
import type { NightPick } from "../../../../games/mafia/events.ts";
import { isPick } from "../../../../games/mafia/moves.ts";
import { isFinal, openPicks, powerBehind } from "../../../../games/mafia/night/picks.ts";
import { situationOf } from "../../../../games/mafia/night/preview.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { eventsOf, since } from "../../../../games/mafia/reading.ts";
import { ROLES } from "../../../../games/mafia/roles/index.ts";
import type { Lapse } from "../../../../games/mafia/state.ts";
import type { Language } from "../../../../text/language.ts";
import { pickSentence, pickText } from "../../../../text/mafia/acts.ts";
import { castOf } from "../../../../text/mafia/cast.ts";
import { mafiaNightText } from "../../../../text/messages/mafia-night.ts";
import { moveOf, ownPlayer } from "../moves.ts";
import { ownPick } from "./answer.ts";
import { deedsOf } from "./deeds.ts";
import { dated, type News, newsOf } from "./news.ts";
import { partnersOf } from "./partners.ts";
import { promptOf, whyMissed } from "./prompt.ts";
import { answersOf, type Tapping } from "./taps.ts";

export interface Moment {
  readonly tapping?: Tapping | undefined;
  /** The watch is dragging. */
  readonly isSlow?: boolean | undefined;
  /** One device goes round once, and does not wait for the pack to agree. */
  readonly isOneLap?: boolean | undefined;
}

const DAY_POWERS = ["shoot", "duel", "confess", "show"] as const;

export function linesOf(language: Language, view: MafiaView, moment: Moment = {}): string[] {
  const news = newsOf(language, view).filter((item) => isFresh(view, item));
  return view.phase === "night"
    ? nightLines(language, view, news, moment)
    : dayLines(language, view, news);
}

/** What else there is for a player who asks: partners and earlier nights. So the card can stay shut. */
export function remindersOf(language: Language, view: MafiaView): string[] {
  const partners = livingPartners(view);
  const names = castOf(language, view).all(partners);
  const older = newsOf(language, view).filter((item) => !isFresh(view, item));
  return [
    ...(partners.length > 0 ? [mafiaNightText[language].news.partners({ names })] : []),
    ...deedsOf(language, view),
    ...older.map((item) => dated(language, item)),
  ];
}

/** The viewer's vote in a ballot that leaves no mark on the screen. Null is a pass. */
export function hiddenVoteOf(view: MafiaView): Seat | null | undefined {
  return isOpenBallot(view.rules) ? undefined : ownPlayer(view)?.vote;
}

function isChange({ type }: News): boolean {
  return type === "became" || type === "joined";
}

/** A change of role is told again in the night after it, for nobody may miss one. */
function isFresh({ phase }: MafiaView, item: News): boolean {
  return item.age === 0 || (item.age === 1 && phase === "night" && isChange(item));
}

/** What the latest night lacked, of the picks that the viewer saw. */
function lapsesOf({ events, lapses = [] }: MafiaView): Lapse[] {
  const latest = eventsOf(events, "night-fell").at(-1);
  return lapses.filter(({ round }) => round === latest?.round);
}

function livingPartners(view: MafiaView): Seat[] {
  return partnersOf(view).filter((seat) => view.players[seat]?.alive);
}

function nightLines(language: Language, view: MafiaView, news: News[], moment: Moment): string[] {
  const { tapping: { first, missed } = {}, isSlow = false, isOneLap = false } = moment;
  const text = mafiaNightText[language].tonight;
  const cast = castOf(language, view);
  const night = situationOf(view);
  const own = ownPick(view);
  // After a final pick, further taps are only for show.
  const isSettled = own !== undefined && isFinal(night, own);
  const isAsked = !own || (first !== undefined && !isSettled);
  const pack = packLines(language, view, own, isOneLap);

  const lines = missed === undefined || isSettled ? [] : [whyMissed(language, view, missed)];
  if (isSlow && !own) lines.push(text.waitsForYou);
  lines.push(...news.filter(isChange).map(({ line }) => line));
  if (view.victim === null) lines.push(text.noVictim);
  else if (view.victim !== undefined) lines.push(text.victim({ name: cast.who(view.victim) }));
  if (view.victim !== undefined && lapsesOf(view).some(({ type }) => type === "drawn")) {
    lines.push(mafiaNightText[language].lapses.drawn);
  }
  lines.push(...(isAsked ? promptOf(language, view, first) : [pickText(language, cast, own)]));
  lines.push(...news.filter((item) => !isChange(item)).map(({ line }) => line));
  if (!isAsked && !pack.isAwaited) {
    const done = isSettled ? text.settled : text.done;
    lines.push(isSlow ? text.waitsForOthers : done);
  }
  return [...lines, ...pack.lines];
}

/** Partners' picks, and whether the viewer has still to agree with them (M7). */
function packLines(
  language: Language,
  view: MafiaView,
  own: NightPick | undefined,
  isOneLap: boolean,
): { readonly lines: string[]; readonly isAwaited: boolean } {
  const text = mafiaNightText[language].tonight;
  const cast = castOf(language, view);
  const { who, all } = cast;
  const night = situationOf(view);
  const theirs = openPicks(night).filter(({ seat, act }) => seat !== view.you && act !== "suspect");
  const isShared = answersOf(view).some(
    (move) =>
      isPick(move) && powerBehind(night, { seat: move.seat, act: move.type })?.joint === true,
  );
  if (!isShared) {
    return { lines: theirs.map((pick) => pickSentence(language, cast, pick)), isAwaited: false };
  }

  const pickersOf = (target: Seat | null): Seat[] =>
    theirs.filter((pick) => pick.target === target).map(({ seat }) => seat);
  const targets = [...new Set(theirs.map(({ target }) => target))];
  const undecided = livingPartners(view).filter((seat) => !theirs.some((it) => it.seat === seat));
  const isSplit = new Set(own ? [...targets, own.target] : targets).size > 1;
  const lines = targets.map((target) => {
    const pickers = all(pickersOf(target));
    return target === null
      ? text.choseNobody({ pickers })
      : text.chose({ pickers, name: who(target) });
  });
  if (isSplit) lines.unshift(isOneLap ? text.mostPicked : text.disagree);
  if (undecided.length > 0) lines.push(text.undecided({ names: all(undecided) }));
  if (own && !isSplit && undecided.length > 0 && !isOneLap) lines.push(text.ifTheyAgree);
  return { lines, isAwaited: !isOneLap && (isSplit || undecided.length > 0) };
}

function dayLines(language: Language, view: MafiaView, news: News[]): string[] {
  const text = mafiaNightText[language].today;
  const cast = castOf(language, view);
  const role = ownPlayer(view)?.role;
  const vote = hiddenVoteOf(view);
  const lines: string[] = [];
  if (vote !== undefined)
    lines.push(vote === null ? text.passed : text.voted({ name: cast.who(vote) }));
  const hasLastTurn = view.phase === "last" && view.speaker === view.you;
  if (hasLastTurn && role && ROLES[role].shoots && !moveOf(view, "shoot")) lines.push(text.noShot);
  if (view.phase === "showdown") {
    const barred = livingPartners(view).filter((seat) => !moveOf(view, "shake", seat));
    lines.push(...barred.map((seat) => text.noHandshake({ name: cast.who(seat) })));
  }
  const powers = DAY_POWERS.filter((type) => moveOf(view, type)).map((type) => text.may[type]);
  const lapses = lapsesOf(view).map(({ type, round }) =>
    dated(language, { night: round, line: mafiaNightText[language].lapses[type] }),
  );
  const told = [...news.map(({ line }) => line), ...lapses];
  // A player with no news has as much to read as one who has.
  if (told.length === 0) told.push(text.noNews);
  lines.push(...(hasLastTurn ? [...powers, ...told] : [...told, ...powers]));

  const picks = eventsOf(since(view, "night-fell"), "picked").filter(
    ({ seat }) => seat === view.you,
  );
  const pick = picks.findLast(({ act }) => act !== "suspect") ?? picks.at(-1);
  if (pick)
    lines.push(dated(language, { night: pick.round, line: pickSentence(language, cast, pick) }));
  return lines;
}
