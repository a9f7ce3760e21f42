// What a room needs to know to host Mafia: its clock, its beats, who may chat, and bots' manners.

import type { Beat, Channels, Clock, Seat, Viewer } from "../../engine/game.ts";
import { type Count, majorityOf } from "./day/count.ts";
import type { MafiaEvent } from "./events.ts";
import { isGhost } from "./ghosts.ts";
import type { MafiaMove } from "./moves.ts";
import type { Phase } from "./rules.ts";
import { NOMINEES } from "./rules.ts";
import { hasVoice, isAlive, isOfPack, type MafiaState } from "./state.ts";

/** Bots are slowest where being first shuts the people out. */
const BOT_MS: Readonly<Record<Exclude<Phase, "over">, number>> = {
  deal: 800,
  night: 2000,
  last: 4000,
  bequeath: 2500,
  stand: 2000,
  campaign: 4000,
  elect: 2500,
  discuss: 2500,
  speech: 4000,
  nominate: 2500,
  defence: 4000,
  vote: 2500,
  showdown: 9000,
};
const BOT_MS_FOR_THREE_PLACES = 9000;
/** Time for a person to pick a name and type a reason. */
const LAST_PLACE_KEPT_MS = 25_000;
/** Time for people to have their say before a bot does something that may end the day. */
const TALK_KEPT_MS = 30_000;

export function stepOf({ steps, stage }: MafiaState): string {
  return `${steps}-${stage.phase}`;
}

export function clocksOf(state: MafiaState): Clock[] {
  const { stage } = state;
  const { phase } = stage;
  if (phase === "over") return [];
  const isRace = phase === "nominate" && state.rules.nominations === "three";
  return [
    {
      step: stepOf(state),
      phase,
      seats:
        "speaker" in stage && !isAlive(state, stage.speaker)
          ? [...state.living, stage.speaker]
          : state.living,
      timeout: { type: "advance" },
      skippable: phase !== "showdown",
      botMs: isRace ? BOT_MS_FOR_THREE_PLACES : BOT_MS[phase],
    },
  ];
}

export function beatOf(event: MafiaEvent): Beat | null {
  switch (event.type) {
    case "killed":
    case "lynched":
    case "shook":
    case "grieved":
    case "shot":
    case "duelled":
    case "confessed":
    case "pardoned":
      return { ms: 7000 };
    case "quiet-night":
    case "spared":
    case "removed":
    case "elected":
    case "bequeathed":
    case "showdown-began":
      return { ms: 4500 };
    case "tallied":
      return event.sealed ? beatOfVotes(event) : null;
    case "election-tallied":
      return beatOfVotes(event);
    case "tied":
      return { ms: 3000 };
    default:
      return null;
  }
}

/** Time to read who voted for whom, if anyone did. */
function beatOfVotes({ totals, passes }: Count): Beat | null {
  return passes > 0 || totals.some(({ votes }) => votes > 0) ? { ms: 7000 } : null;
}

export function channelsOf(state: MafiaState, viewer: Viewer): Channels {
  const { phase } = state.stage;
  const open = (speak: string[], hear: string[] = speak): Channels => ({
    speak,
    hear,
    exclaim: false,
  });
  if (phase === "over") return open(["table"]);
  if (viewer === null) return open([]);
  if (viewer === "narrator") return open(["table"], ["mafia", "ghosts"]);
  if (isGhost(state, viewer)) {
    return { ...open(["ghosts"]), exclaim: state.rules.ghosts === "exclaim" };
  }
  // C15
  if (!hasVoice(state, viewer)) return open([]);
  if (phase !== "night") return open(["table"]);
  return open(isOfPack(state, viewer) ? ["mafia"] : []);
}

export function botWaitMs(state: MafiaState, move: MafiaMove, people: readonly Seat[]): number {
  const { stage, rules } = state;
  const living = people.filter((seat) => isAlive(state, seat));
  // The talk is the game, so bots say that they have heard enough only after most people have.
  if (stage.phase === "discuss") {
    const ready = living.filter((seat) => stage.ready.includes(seat));
    if (living.length === 0 || ready.length >= majorityOf(living.length)) return 0;
    if (move.type === "ready") return Infinity;
    return move.type === "duel" || move.type === "confess" ? TALK_KEPT_MS : 0;
  }
  if (move.type === "nominate" && stage.phase === "nominate" && rules.nominations === "three") {
    const { nominations } = stage;
    const isAwaited = living.some((seat) => nominations.every((made) => made.seat !== seat));
    return isAwaited && nominations.length === NOMINEES - 1 ? LAST_PLACE_KEPT_MS : 0;
  }
  return 0;
}
