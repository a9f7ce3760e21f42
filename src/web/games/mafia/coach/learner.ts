// The player as the coach sees them. It has their view and nothing else, so it cannot know more.

import type { Seat } from "../../../../engine/game.ts";
import type { MafiaEvent } from "../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { eventsOf, since } from "../../../../games/mafia/reading.ts";
import { hasEffect, ROLES } from "../../../../games/mafia/roles/index.ts";
import { PLAIN_ROLE, ROLE_IDS, type RoleId } from "../../../../games/mafia/rules.ts";
import { type Message, say } from "../../../../text/message.ts";
import { coachText } from "../../../../text/messages/coach.ts";
import { ownPlayer } from "../moves.ts";
import type { Words } from "../words.ts";

/** What a role is playing for. Most advice goes by this, and none by a role's id but its own tips. */
export type Aim = "town" | "pack" | "ally" | "gallows" | "loner";

/** What any of the coach's messages may use. */
export interface Terms {
  readonly mafia: string;
  readonly town: string;
  /** "A Seer", "a Villager", and the learner's own role in the same form. */
  readonly checker: string;
  readonly plain: string;
  readonly you: string;
  readonly captain: string;
  /** The words on the buttons for talking, for a power by day and for the log. */
  readonly talk: string;
  readonly power: string;
  readonly log: string;
  /** The rules allow a claim, and the learner has yet to make one. */
  readonly canClaim: boolean;
}

export interface Learner extends Pick<Terms, "canClaim"> {
  readonly view: MafiaView;
  readonly seat: Seat;
  /** Their present role, which need not be the one dealt (C11). */
  readonly role: RoleId;
  readonly aim: Aim;
  readonly words: Words;
  readonly text: typeof coachText.en;
  /** Fills in a message, with the terms and any more values. */
  readonly tell: <More = unknown>(message: Message<Terms & NoInfer<More>>, more?: More) => string;
  /** What has happened since the last nightfall. */
  readonly today: readonly MafiaEvent[];
  readonly isAlive: (seat: Seat) => boolean;
}

/** Null for one who only watches. */
export function learnerOf(view: MafiaView, words: Words): Learner | null {
  const role = ownPlayer(view)?.role;
  if (view.you === null || !role) return null;
  const { names, text: screens } = words;
  const hasClaims = view.rules.claims === "allowed";
  const canClaim =
    hasClaims && eventsOf(view.events, "claimed").every(({ seat }) => seat !== view.you);
  const terms: Terms = {
    mafia: names.sides.mafia,
    town: names.sides.town,
    checker: names[ROLE_IDS.find(checks) ?? role].one,
    plain: names[PLAIN_ROLE].one,
    you: names[role].one,
    captain: names.captain,
    talk: hasClaims ? screens.talk.open : screens.talk.openAccuse,
    power: screens.powers.open,
    log: screens.log.open,
    canClaim,
  };
  return {
    view,
    seat: view.you,
    role,
    aim: aimOf(role),
    canClaim,
    words,
    text: coachText[words.language],
    tell: <More>(message: Message<Terms & More>, more?: More) =>
      say(message, { ...terms, ...(more as More) }),
    today: since(view, "night-fell"),
    isAlive: (seat) => view.players[seat]?.alive === true,
  };
}

export function checks(role: RoleId): boolean {
  return hasEffect(role, "investigate");
}

function aimOf(role: RoleId): Aim {
  const { side, inPack, whenLynched } = ROLES[role];
  if (side === "town") return "town";
  if (side === "mafia") return inPack ? "pack" : "ally";
  return whenLynched === "wins" ? "gallows" : "loner";
}
