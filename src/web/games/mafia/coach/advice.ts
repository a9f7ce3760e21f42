// What a good player of the learner's role would be thinking about at this step.

import { eventsOf, isNewlyDead } from "../../../../games/mafia/reading.ts";
import { ROLES } from "../../../../games/mafia/roles/index.ts";
import { ghostsSeeAll } from "../../../../games/mafia/state.ts";
import { entryOf, type Message } from "../../../../text/message.ts";
import { mafiaStoryText } from "../../../../text/messages/mafia-story.ts";
import { moveOf } from "../moves.ts";
import { checks, type Learner, type Terms } from "./learner.ts";
import { nightAdvice } from "./night.ts";
import { clearedInDanger, guiltyFinding, ownNews } from "./secrets.ts";
import { danger, hearsay, lastDeath, quarrel } from "./table.ts";

/** The most pressing first. */
export function adviceFor(learner: Learner): string[] {
  return linesFor(learner).filter((line) => line !== undefined);
}

function linesFor(learner: Learner): (string | undefined)[] {
  const { view, seat, aim, text, tell, isAlive } = learner;
  const { phase, speaker } = view;
  if (phase === "over") return afterwards(learner);
  if (speaker === seat && phase === "last") return [lastTurn(learner)];
  if (speaker === seat && phase === "bequeath") return [tell(text.bequeath[sideOf(learner)])];
  if (!isAlive(seat)) return [ghostly(learner)];
  switch (phase) {
    case "deal":
      return [tell(text.aims[aim]), tipFor(learner, "plan")];
    case "night":
      return [nightAdvice(learner) ?? idleAdvice(learner)];
    case "stand":
    case "campaign":
      return [guiltyFinding(learner) ?? candidacy(learner)];
    case "elect":
      return [tell(text.election.pick[sideOf(learner)])];
    case "nominate":
    case "vote":
      // The usual reading of a quarrel is no help to one who wants the vote to go wrong.
      return aim === "gallows" || aim === "ally"
        ? [tell(text.vote[aim])]
        : [
            guiltyFinding(learner) ??
              clearedInDanger(learner) ??
              quarrel(learner) ??
              tell(text.vote[aim]),
          ];
    case "defence":
      return view.candidates.includes(seat)
        ? [tell(text.accused[aim], { name: tell(text.theTable) }), guiltyFinding(learner)]
        : [guiltyFinding(learner) ?? tell(text.defence)];
    case "showdown":
      return [tell(text.showdown[sideOf(learner)])];
    case "last":
    case "bequeath":
    case "discuss":
    case "speech":
      return inTheTalk(learner);
  }
}

function inTheTalk(learner: Learner): (string | undefined)[] {
  const own = [danger(learner), ownNews(learner)];
  const clues = [hearsay(learner), lastDeath(learner)];
  const tip = tipFor(learner, "day");
  // Who is guilty matters less to the others than how they themselves are seen.
  const needsClues = learner.aim === "town" || learner.aim === "pack";
  return needsClues ? [...own, ...clues, tip] : [...own, tip, ...clues];
}

/** Where it matters only whether the learner has something to hide. */
function sideOf({ aim }: Learner): "town" | "other" {
  return aim === "town" ? "town" : "other";
}

type Tips = Readonly<Partial<Record<"plan" | "day", Message<Terms>>>>;

/** A role's own tip. One that has none gets what is true of all who play for the same thing. */
export function tipFor({ role, aim, canClaim, text, tell }: Learner, kind: keyof Tips): string {
  // Many of the day's tips are about when to claim.
  const isApt = kind === "plan" || canClaim;
  const own = isApt ? entryOf<Tips>(text.roles, role)?.[kind] : undefined;
  return tell(own ?? text.anyRole[aim]);
}

/** A watch with nothing to do is the time to go over the plan, or yesterday's votes. */
function idleAdvice(learner: Learner): string {
  const { view, text, tell } = learner;
  if (eventsOf(view.events, "tallied").length > 0) return tell(text.night.review);
  return view.watch === "midnight" ? tell(text.night.blend) : tipFor(learner, "day");
}

function candidacy(learner: Learner): string {
  const { role, text, tell } = learner;
  return tell(checks(role) ? text.election.informed : text.election.run[sideOf(learner)]);
}

function lastTurn(learner: Learner): string {
  const { view, text, tell } = learner;
  if (moveOf(view, "shoot")) return tell(text.last.shot[sideOf(learner)]);
  return view.talkLeft > 0 ? tell(text.last.words[sideOf(learner)]) : tell(text.last.silent);
}

function ghostly({ view, role, text, tell }: Learner): string {
  const last = eventsOf(view.events, "lynched").find(({ seat }) => seat === view.you);
  if (last && ROLES[role].whenLynched === "wins") return tell(text.ghost.won);
  const isTooSoon = (view.phase === "last" || view.phase === "bequeath") && isNewlyDead(view);
  if (isTooSoon) return tell(text.ghost.soon);
  return tell(ghostsSeeAll(view.rules) ? text.ghost.seeing : text.ghost.blind);
}

function afterwards({ view, seat, words, text, tell }: Learner): string[] {
  const { thoughts } = mafiaStoryText[words.language];
  const hasWon = view.result?.winners.includes(seat) === true;
  return [text.over.hindsight({ thoughts }), tell(hasWon ? text.over.won : text.over.lost)];
}
