import type { MafiaView } from "../../../../games/mafia/parts.ts";
import type { RoomFacts } from "../../index.ts";
import { isFirstTime, isTogether } from "../facts.ts";
import { moveOf, ownPlayer } from "../moves.ts";
import type { Words } from "../words.ts";

/** The line under a phone's title. It is longer the first time that a step comes. */
export function hintOf(view: MafiaView, { text }: Words, room: RoomFacts): string {
  const me = ownPlayer(view);
  if (!me || view.phase === "over") return text.watching;
  if (!me.alive) return text.ghost;
  const first = isFirstTime(view) ? text.firstTime[view.phase] : undefined;
  switch (view.phase) {
    case "deal":
      return me.ready ? text.deal.done : text.firstTime.deal;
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
    case "defence":
      return view.speaker === view.you ? text.defence.yours : text.firstTime.defence;
    case "vote":
      return me.voted ? text.vote.cast : (first ?? text.vote.pick);
    case "showdown":
      return text.firstTime.showdown;
  }
}
