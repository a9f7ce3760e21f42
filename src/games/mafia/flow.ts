// What follows what: the turning of night and day, the showdown and the end.
import { type Draft, openStep, tell } from "./draft.ts";
import { endingOf, type Win } from "./ending.ts";
import type { Night } from "./events.ts";
import { tellNights, viewersOf, watchersOf, watches } from "./ghosts.ts";
import type { Half } from "./rules.ts";
import { livingMafia } from "./state.ts";

const MOST_QUIET_HALVES = 6;

export function beginHalf(draft: Draft, half: Half): void {
  const { state } = draft;
  // M2
  if (half === state.rules.start && state.stage.phase !== "deal") state.round++;
  state.quietHalves++;
  state.revotes = 0;
  state.talked = [];
  const { round } = state;
  if (half === "night") {
    openStep(draft, { phase: "night", picks: [] });
    tell(draft, "everyone", { type: "night-fell", round });
  } else {
    openStep(draft, { phase: "discuss", ready: [] });
    tell(draft, "everyone", { type: "day-began", round });
  }
}

export function endHalf(draft: Draft, half: Half): void {
  if (settleEnding(draft, half === "night")) return;
  // M21
  if (draft.state.quietHalves >= MOST_QUIET_HALVES)
    end(draft, { side: "mafia", cause: "stalemate" });
  else beginHalf(draft, half === "night" ? "day" : "night");
}

/** M19: ends the game or begins the showdown if it is time, and says whether it did. */
export function settleEnding(draft: Draft, atDawn: boolean): boolean {
  const { state } = draft;
  const mafia = livingMafia(state).length;
  const due = endingOf(state.rules.ending, { mafia, town: state.living.length - mafia, atDawn });
  if (due === null || (due === "showdown" && state.stage.phase === "showdown")) return false;
  // A removal can cut a night short, and its picks still belong to the story (M22).
  if (state.stage.phase === "night" && !atDawn) {
    keepNight(draft, {
      round: state.round,
      picks: state.stage.picks,
      attacked: null,
      saved: false,
    });
  }
  if (due === "showdown") {
    state.talked = [];
    openStep(draft, { phase: "showdown", offers: [] });
    tell(draft, "everyone", { type: "showdown-began", mafia });
  } else {
    end(draft, due);
  }
  return true;
}

export function keepNight(draft: Draft, night: Night): void {
  draft.state.nights = [...draft.state.nights, night];
  tell(draft, watchersOf(draft.state), { type: "night-told", ...night });
}

/** M22 */
export function end(draft: Draft, { side, cause }: Win): void {
  const { state } = draft;
  const inTheDark = viewersOf(state).filter((viewer) => !watches(state, viewer));
  tellNights(draft, inTheDark);
  openStep(draft, { phase: "over", side });
  tell(draft, "everyone", { type: "ended", side, cause });
}
