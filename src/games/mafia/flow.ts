// What follows what: night and day, the queue of turns between them, the showdown and the end.
// Each part opens its own steps, and calls back here when it is over.

import { at } from "../../engine/plain.ts";
import { openTalk, resumeTalk } from "./day/floor.ts";
import { type Draft, openStep, tell } from "./draft.ts";
import { dueEnding, stalemate, type Win, winnersOf } from "./ending.ts";
import { isOnlooker, keepNight, layToRest, tellNights, viewersOf } from "./ghosts.ts";
import { announceDawn, nightOf } from "./night/dawn.ts";
import type { Dawn } from "./night/resolve.ts";
import { fallNight } from "./night/watches.ts";
import type { Half } from "./rules.ts";
import { livingPack, opensRound, type Sequel } from "./state.ts";
import { isDue } from "./turns.ts";

const MOST_QUIET_HALVES = 6;

export function beginHalf(draft: Draft, half: Half): void {
  const { state } = draft;
  // M2
  if (opensRound(state.rules, half) && state.stage.phase !== "deal") state.round++;
  state.quietHalves++;
  state.revotes = 0;
  if (half === "night") {
    fallNight(draft);
    return;
  }
  tell(draft, "everyone", { type: "day-began", round: state.round });
  if (state.isElectionDue) openElection(draft);
  else openTalk(draft);
}

export function endNight(draft: Draft, dawn: Dawn): void {
  const { state } = draft;
  if (state.isElectionDue && state.rules.election === "before-dawn") {
    state.held = dawn;
    openElection(draft);
  } else {
    breakDawn(draft, dawn, "night");
  }
}

/** `after` is the half that this dawn ends: the day, if a confession has cut the election short. */
export function breakDawn(draft: Draft, dawn: Dawn, after: Half): void {
  const win = announceDawn(draft, dawn);
  if (win) end(draft, win);
  else goOn(draft, { type: "next-half", after });
}

/** Goes on from a day that the last move has ended, if it has. */
export function leaveDay(draft: Draft): void {
  while (draft.isDayOver) {
    draft.isDayOver = false;
    goOn(draft, { type: "next-half", after: "day" });
  }
}

function openElection(draft: Draft): void {
  draft.state.isElectionDue = false;
  openStep(draft, { phase: "stand", answered: [], stood: [] });
  tell(draft, "everyone", { type: "election-opened", held: draft.state.held !== null });
}

/** C15: gives the next turn in the queue or, when it is empty, checks the end and goes on. */
export function goOn(draft: Draft, sequel: Sequel): void {
  const { state } = draft;
  const atDawn = sequel.type === "next-half" && sequel.after === "night";
  const place = state.queue.findIndex((turn) => isDue(state, turn));
  if (place !== -1) {
    // C23
    if (state.rules.ending === "side-wipeout" && settleEnding(draft, atDawn)) return;
    const turn = at(state.queue, place);
    state.queue = state.queue.slice(place + 1);
    openStep(draft, { ...turn, sequel });
    const words = turn.phase === "last" && turn.words;
    tell(draft, "everyone", { type: "turn-began", phase: turn.phase, seat: turn.speaker, words });
    return;
  }
  state.queue = [];
  layToRest(draft);
  if (settleEnding(draft, atDawn)) return;
  if (sequel.type === "talk") resumeTalk(draft, sequel.speakers);
  else if (state.quietHalves >= MOST_QUIET_HALVES) end(draft, stalemate(state));
  else beginHalf(draft, atDawn ? "day" : "night");
}

/** M19, C23: ends the game or begins the showdown if it is time, and says whether it did. */
export function settleEnding(draft: Draft, atDawn: boolean): boolean {
  const { state } = draft;
  const due = dueEnding(state, atDawn);
  if (due === null || (due === "showdown" && state.stage.phase === "showdown")) return false;
  // A removal can come before a night's dawn, and its picks still belong to the story (M22).
  if (state.held || (state.stage.phase === "night" && !atDawn))
    keepNight(draft, nightOf(state, null));
  state.held = null;
  if (due === "showdown") {
    state.talked = [];
    state.accused = [];
    openStep(draft, { phase: "showdown", offers: [] });
    tell(draft, "everyone", { type: "showdown-began", mafia: livingPack(state).length });
  } else {
    end(draft, due);
  }
  return true;
}

/** M22 */
export function end(draft: Draft, win: Win): void {
  const { state } = draft;
  const { side, cause } = win;
  const inTheDark = viewersOf(state).filter((viewer) => !isOnlooker(state, viewer));
  tellNights(draft, inTheDark);
  if (state.captain !== null && !state.living.includes(state.captain)) state.captain = null;
  openStep(draft, { phase: "over", side, winners: winnersOf(state, win) });
  tell(draft, "everyone", { type: "ended", side, cause });
}
