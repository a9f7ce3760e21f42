import { at } from "../../../../engine/plain.ts";
import { weightOf } from "../../../../games/mafia/day/count.ts";
import { weightIn } from "../../../../games/mafia/day/preview.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { isNewlyDead, shownRole } from "../../../../games/mafia/reading.ts";
import { isTurn } from "../../../../games/mafia/state.ts";
import { say } from "../../../../text/message.ts";
import type { RoomFacts } from "../../index.ts";
import { isRunoff } from "../ballot.ts";
import { isFirstTime, isTogether } from "../facts.ts";
import { moveOf, ownPlayer } from "../moves.ts";
import type { Words } from "../words.ts";

/** What this kind of step is for, in a line that is true for anyone. */
export function purposeOf(view: MafiaView, { text, names }: Words): string {
  const { phase, speaker, rules } = view;
  if (phase === "over") return "";
  if (isRunoff(view)) return text.defence.runoff;
  if (phase !== "last" || speaker === undefined) {
    const votes = weightOf(rules, true, undefined);
    return say(text.firstTime[phase], { captain: names.captain, votes });
  }
  if (view.lastWords) return text.last.listen;
  return shownRole(at(view.players, speaker)) ? text.last.shown : text.firstTime.last;
}

/** The line under a phone's title. It is longer the first time that a step comes. */
export function hintOf(view: MafiaView, words: Words, room: RoomFacts): string {
  const { text } = words;
  const me = ownPlayer(view);
  if (!me || view.phase === "over") return text.watching;
  if (view.speaker === view.you) return ownTurnHint(view, words);
  if (!me.alive) return isTurn(view.phase) && isNewlyDead(view) ? text.last.waiting : text.ghost;
  const purpose = purposeOf(view, words);
  const first = isFirstTime(view) ? purpose : undefined;
  switch (view.phase) {
    case "deal":
      return me.ready ? text.deal.done : purpose;
    case "night":
      return first ?? text.dark.asleep;
    case "discuss":
      if (me.ready) return text.discuss.done;
      if (first && view.talkLeft > 0 && room.bots.length * 2 > view.players.length) {
        return text.discuss.bots;
      }
      return isTogether(view, room) ? (first ?? text.discuss.phonesDown) : text.discuss.apart;
    case "nominate":
      return moveOf(view, "nominate") ? (first ?? text.nominate.pick) : text.nominate.done;
    case "stand":
      return me.stands === undefined ? purpose : text.election.answered;
    case "speech":
      if (view.speakers?.[0] === view.you) return text.floor.youNext;
      return first ?? text.speech.listen;
    case "campaign":
      return view.speakers?.[0] === view.you ? text.floor.youNext : purpose;
    case "vote":
    case "elect":
      return ballotHint(view, words, first);
    case "last":
    case "bequeath":
    case "defence":
    case "showdown":
      return purpose;
  }
}

function ownTurnHint(view: MafiaView, { text }: Words): string {
  switch (view.phase) {
    case "last":
      return view.lastWords ? text.last.yours : text.last.silent;
    case "bequeath":
      return text.bequeath.yours;
    case "campaign":
      return text.election.yours;
    case "speech":
      return view.speakers ? text.speech.yours : text.speech.open;
    default:
      return text.defence.yours;
  }
}

function ballotHint(view: MafiaView, words: Words, first: string | undefined): string {
  const { text } = words;
  const { you, phase, voters = [] } = view;
  const me = ownPlayer(view);
  if (you === null || !voters.includes(you)) {
    if (me?.voteless) return text.vote.barred.voteless;
    return phase === "elect" ? text.vote.barred.stood : text.vote.barred.tied;
  }
  if (me?.voted) return text.vote.cast;
  const votes = weightIn(view, you);
  if (votes !== 1) return text.vote.weight({ votes });
  return first ?? questionOf(view, words);
}

/** What the open ballot asks. */
export function questionOf({ phase }: MafiaView, { text, names }: Words): string {
  return phase === "elect" ? text.election.pick({ captain: names.captain }) : text.vote.pick;
}
