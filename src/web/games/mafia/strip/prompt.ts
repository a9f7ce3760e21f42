// What the next tap does, in words.

import { isPick } from "../../../../games/mafia/moves.ts";
import { isLook, powerBehind, usesLeft } from "../../../../games/mafia/night/picks.ts";
import { situationOf, whyNotPick } from "../../../../games/mafia/night/preview.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import type { Language } from "../../../../text/language.ts";
import { actWords } from "../../../../text/mafia/acts.ts";
import { castOf } from "../../../../text/mafia/cast.ts";
import { entryOf, say } from "../../../../text/message.ts";
import { mafiaNightText } from "../../../../text/messages/mafia-night.ts";
import { controlsOf } from "./controls.ts";
import { answersOf, type Key, NOBODY, patientOf, usesBoth } from "./taps.ts";

function nameOf(language: Language, view: MafiaView, key: Key): string {
  return key === NOBODY ? mafiaNightText[language].night.nobody : castOf(language, view).who(key);
}

/** The question that the viewer is asked, and how to answer it, `first` being tapped already. */
export function promptOf(language: Language, view: MafiaView, first: Key | undefined): string[] {
  const text = mafiaNightText[language].prompt;
  const answers = answersOf(view);
  const aimed = answers.filter((move) => isPick(move));
  const [move] = aimed;
  if (!move) return [];

  const patient = patientOf(answers);
  if (patient !== undefined) {
    const name = nameOf(language, view, patient);
    if (first === undefined) return [text.save({ name })];
    if (first === NOBODY) return [text.notSaving({ name }), text.poison];
    return [answers.some(usesBoth) ? text.poisonToo({ name }) : text.saveOnly({ name })];
  }

  const { ask } = actWords(language, move.type);
  const isSuspect = move.type === "suspect";
  const isPair = move.second !== undefined;
  if (first === NOBODY) return [ask, isSuspect ? text.nowAName : text.confirmNobody];
  if (first !== undefined) {
    const name = nameOf(language, view, first);
    if (isSuspect) return [text.anySecond({ name })];
    return [ask, isPair ? text.second({ name }) : text.confirm({ name })];
  }

  const { taps, hasNobody } = controlsOf(view);
  const night = situationOf(view);
  const power = powerBehind(night, { seat: move.seat, act: move.type });
  const mayPass = answers.length > aimed.length;
  const how = (): string => {
    if (isSuspect && taps === 2) return hasNobody ? text.nameAndNobody : text.twoNames;
    if (isPair) return text.twoNames;
    const name = nameOf(language, view, move.target);
    return aimed.length === 1
      ? text.thatName({ name, taps, mayPass })
      : text.aName({ taps, mayPass });
  };
  const lines = [ask, how()];
  if (isSuspect) lines.push(text.blend);
  if (power && isLook(power)) lines.push(text.final);
  if (power?.uses) lines.push(text.usesLeft({ count: usesLeft(night, move.seat, power) }));
  return lines;
}

/** Why a tap did not count. */
export function whyMissed(language: Language, view: MafiaView, key: Key): string {
  const { missed, missedOtherwise } = mafiaNightText[language].prompt;
  const objection = key === NOBODY ? "must-pick" : whyNotPick(view, key);
  const message = entryOf(missed, objection ?? "") ?? missedOtherwise;
  return say(message, { name: nameOf(language, view, key), isSelf: key === view.you });
}
