// What a room needs to know to host Mafia: its clock, its beats, and who may chat.

import type { Beat, Channels, Clock, Viewer } from "../../engine/game.ts";
import type { Count } from "./day/count.ts";
import type { MafiaEvent } from "./events.ts";
import { isGhost } from "./ghosts.ts";
import { isPeaceful } from "./night/plan.ts";
import type { Phase } from "./rules.ts";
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
      mayDraw: phase === "night" && state.watch === "midnight" && !isPeaceful(state),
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
