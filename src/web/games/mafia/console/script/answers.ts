// The answer that a narrator gives one player, without a word.

import type { Clue, Finding } from "../../../../../games/mafia/events.ts";
import { PROBED_ROLE } from "../../../../../games/mafia/night/looks.ts";
import { buttons, type Cue, picture, playersOr } from "./cue.ts";
import { cueIn, type Lap } from "./lap.ts";
import type { Prompter } from "./prompter.ts";

type Signal = Pick<Cue, "title" | "aside" | "show">;

export function answerCue(lap: Lap, lesson: Finding | Clue, key = "answer"): Cue {
  const { prompter } = lap;
  const signal = "type" in lesson ? signalOfClue(prompter, lesson) : signalOf(prompter, lesson);
  // An answer that is a whole call takes as long as the pretence of one.
  const counts = lap.unsaid.length > 0;
  return cueIn(lap, `${key}/${lesson.seat}`, {
    ...signal,
    counts,
    ask: buttons(prompter.text.next),
  });
}

function signalOf(prompter: Prompter, finding: Finding): Signal {
  const { text, who } = prompter;
  const { seat, side, role } = finding;
  const isDown = side === "mafia";
  return {
    title: findingInWords(prompter, finding),
    aside: role
      ? text.answer.card({ name: who(seat) })
      : text.answer.thumb({ name: who(seat), isDown }),
    show: role ? { type: "role", role } : { type: "thumb", isDown },
  };
}

function signalOfClue({ text, who, all, names }: Prompter, clue: Clue): Signal {
  const words = text.answer;
  const name = who(clue.seat);
  if (clue.type === "foiled") {
    return { title: words.nothing, aside: words.shrug({ name }), show: picture("eyes-closed") };
  }
  const target = who(clue.target);
  if (clue.type === "probed") {
    const isDown = !clue.detective;
    return {
      title: (isDown ? words.isNot : words.is)({ name: target, role: names[PROBED_ROLE].one }),
      aside: words.thumb({ name, isDown }),
      show: { type: "thumb", isDown },
    };
  }
  const seats = clue.type === "tracked" ? clue.visited : clue.visitors;
  return {
    title: words[clue.type]({ name: target, names: all(seats), count: seats.length }),
    aside: words.point({ name, count: seats.length }),
    show: playersOr(seats, "quiet-night"),
  };
}

function findingInWords({ text, who, names }: Prompter, finding: Finding): string {
  const { target, side, role } = finding;
  if (role) return text.answer.is({ name: who(target), role: names[role].one });
  return text.answer.isWith({ name: who(target), side: names.sides[side] });
}
