import { watchOf } from "../../../../games/mafia/night/picks.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { eventsOf } from "../../../../games/mafia/reading.ts";
import { ROLES } from "../../../../games/mafia/roles/index.ts";
import type { Language } from "../../../../text/language.ts";
import { pickSentence } from "../../../../text/mafia/acts.ts";
import { castOf } from "../../../../text/mafia/cast.ts";
import { ownPlayer } from "../moves.ts";
import { dated } from "./news.ts";

/**
 * The latest use of each of the viewer's powers in a night that is over: last night's patient, or
 * a role model who was chosen days ago. A power that brings news is remembered by that instead.
 */
export function deedsOf(language: Language, view: MafiaView): string[] {
  const role = ownPlayer(view)?.role;
  const made = eventsOf(view.events, "picked").filter(
    ({ seat, round }) => seat === view.you && (view.phase !== "night" || round < view.round),
  );
  const stood = made.filter((pick, index) => {
    const next = made[index + 1];
    return next?.round !== pick.round || watchOf(next) !== watchOf(pick);
  });
  const cast = castOf(language, view);
  return (role ? ROLES[role].powers : [])
    .filter(({ joint, learns, reports, pair }) => !joint && !learns && !reports && !pair)
    .flatMap((power) => stood.findLast(({ act }) => act === power.act) ?? [])
    .map((pick) =>
      dated(language, { night: pick.round, line: pickSentence(language, cast, pick) }),
    );
}
