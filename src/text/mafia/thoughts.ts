// A bot's thoughts on one day, in sentences, and set against the truth.

import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import type { Ground } from "../../games/mafia/bots/grounds.ts";
import type { Opinion, Thought } from "../../games/mafia/bots/thoughts.ts";
import { dangerOf } from "../../games/mafia/bots/traits.ts";
import { inPack } from "../../games/mafia/roles/index.ts";
import type { RoleId } from "../../games/mafia/rules.ts";
import { joined } from "../join.ts";
import { type Language, listOf } from "../language.ts";
import { say } from "../message.ts";
import { mafiaThoughtsText } from "../messages/mafia-thoughts.ts";
import type { Cast } from "./cast.ts";

export interface Telling extends Cast {
  readonly language: Language;
  /** Who is reading. */
  readonly you: Seat | null;
  /** Everyone's true role on that day. */
  readonly roles: readonly RoleId[];
}

function called({ language, you, who }: Telling, seat: Seat): string {
  return seat === you ? mafiaThoughtsText[language].you : who(seat);
}

export function groundsIn(telling: Telling, { seat, grounds }: Opinion): string {
  const sentences = grounds.map((ground) => groundSentence(telling, seat, ground));
  return joined(telling.language, "sentences", sentences);
}

function groundSentence(telling: Telling, seat: Seat, ground: Ground): string {
  const { language, names } = telling;
  const others = "seats" in ground ? ground.seats.map((other) => called(telling, other)) : [];
  return say(mafiaThoughtsText[language].grounds[ground.type], {
    name: called(telling, seat),
    names: listOf(language, others),
    role: "role" in ground ? names[ground.role].one : "",
    side: "side" in ground ? names.sides[ground.side] : "",
    mafia: names.sides.mafia,
    isAgainst: "isAgainst" in ground && ground.isAgainst,
  });
}

export function wasGuilty({ roles }: Telling, seat: Seat): boolean {
  return dangerOf(at(roles, seat)) > 0;
}

/** Whether it was right to suspect them. */
export function truthOf(telling: Telling, seat: Seat): string {
  const { language, names, who, you, roles } = telling;
  const text = mafiaThoughtsText[language];
  const values = { name: who(seat), role: names[at(roles, seat)].one };
  if (wasGuilty(telling, seat)) return (seat === you ? text.rightYou : text.right)(values);
  return (seat === you ? text.wrongYou : text.wrong)(values);
}

/** What one of the pack knew of the reader, and whether it went against them all the same. */
export function knownOfYou(telling: Telling, you: Seat, thought: Thought): string {
  const { language, names, roles } = telling;
  const { pack } = mafiaThoughtsText[language];
  return joined(language, "sentences", [
    inPack(roles[you]) ? pack.partner : pack.innocent({ mafia: names.sides.mafia }),
    thought.target === you && deedOf(telling, thought),
  ]);
}

/** What it was playing for, if not for the town, and any lie that it told. */
export function pretenceOf({ language, names }: Telling, { goal, lie }: Thought): string {
  const text = mafiaThoughtsText[language];
  const mafia = names.sides.mafia;
  return joined(language, "sentences", [
    goal !== "town" && say(goal === "pack" ? text.pack.knew : text.goals[goal], { mafia }),
    lie !== null && text.lie({ role: names[lie].one }),
  ]);
}

/** Whom it went against in the end, which need not be whom it suspected. */
export function deedOf(telling: Telling, { seat, goal, target, suspects }: Thought): string {
  const text = mafiaThoughtsText[telling.language];
  if (target === null || target === seat) return "";
  const name = called(telling, target);
  if (goal === "pack") {
    return (inPack(telling.roles[target]) ? text.pack.betrayed : text.pack.pretended)({ name });
  }
  const isOwnChoice = goal !== "town" || suspects.some((suspect) => suspect.seat === target);
  return (isOwnChoice ? text.against : text.followed)({ name });
}
