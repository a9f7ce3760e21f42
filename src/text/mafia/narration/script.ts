// The narrator's lines for each moment: the start of a step, and the three parts of a beat.

import { at } from "../../../engine/plain.ts";
import { joined } from "../../join.ts";
import type { Language } from "../../language.ts";
import { say } from "../../message.ts";
import { mafiaNarrationText } from "../../messages/mafia-narration.ts";
import type { Line, Sting } from "../../speech.ts";
import { castOf } from "../cast.ts";
import type { Facts, News } from "./facts.ts";
import { settingOf, welcomeTo } from "./setting.ts";
import { type Sentence, tellerOf } from "./teller.ts";

/** Each takes an index into the news. */
export interface Script {
  /** The lines for the step that this news opened, or for the deal if the index is -1. */
  open(index: number): Line[];
  /** The lines for this news by itself. */
  tell(index: number): Line[];
  /** What follows that, if the player's card is turned. */
  turn(index: number): Line[];
  /** What goes before it, while the room waits. It is the same whatever the news will be. */
  lead(index: number): Line[];
}

/** The sound that the room waits to, where it waits to hear one of several things. */
const SUSPENSE: Readonly<Partial<Record<News["type"], Sting>>> = {
  killed: "dawn",
  "quiet-night": "dawn",
  lynched: "vote",
  pardoned: "vote",
  spared: "vote",
  tied: "vote",
  elected: "vote",
};

export function scriptOf(facts: Facts, language: Language, seed: string, match: number): Script {
  const { rules, news, phase, speaker } = facts;
  const words = mafiaNarrationText[language];
  const { who, names } = castOf(language, facts);
  const telling = tellerOf(facts, language, seed, match);

  function line(key: string, sentences: readonly Sentence[], sting?: Sting): Line {
    const text = joined(language, "sentences", sentences);
    return { id: `${seed}/${match}/${key}`, text, ...(sting && { sting }) };
  }

  function tell(index: number): Line[] {
    const event = at(news, index);
    const [sting, ...sentences] = telling(index);
    // An undo can put other news at the same index, and that must be said afresh.
    const key = `${index}/${event.type}/${"seat" in event ? event.seat : ""}`;
    return sentences.some(Boolean) ? [line(key, sentences, sting)] : [];
  }

  function open(index: number): Line[] {
    if (index >= 0) return [...scene(index), ...floor(index)];
    const welcome = welcomeTo(settingOf(rules, language, seed), rules, language);
    return [line("deal", [...welcome, words.look], "deal")];
  }

  /** What sets the scene for a step. The start of a night or a day goes with its first step. */
  function scene(index: number): Line[] {
    const event = at(news, index);
    const before = news[index - 1]?.type;
    switch (event.type) {
      case "showdown-began":
        return [line(`${index}/shake`, [words.shake])];
      case "watch-began":
        return tell(before === "night-fell" ? index - 1 : index);
      case "election-opened":
        return [...(before === "day-began" ? tell(index - 1) : []), ...tell(index)];
      case "elected":
        return [line(`${index}/talk`, [rules.speeches ? words.plain.speeches : words.discuss])];
      case "speeches-opened": {
        const isFirst = speaker === event.speakers[0];
        return isFirst && (before === "day-began" || before === "elected") ? scene(index - 1) : [];
      }
      default:
        return tell(index);
    }
  }

  /** Calls on whoever has the floor. */
  function floor(index: number): Line[] {
    if (speaker === undefined) return [];
    const values = { who: who(speaker), captain: names.captain };
    const call = phase === "defence" ? words.defend : words.plain.floor[floorOf(index)];
    return [line(`${index}/${phase}/${speaker}`, [say(call, values)])];
  }

  function floorOf(index: number): keyof typeof words.plain.floor {
    const event = at(news, index);
    if (phase === "campaign" || phase === "bequeath") return phase;
    if (event.type === "turn-began") return event.words ? "lastWords" : "lastAct";
    const latest = news.findLast(({ type }) => type === "day-began" || type === "speeches-opened");
    return latest?.type === "speeches-opened" ? "speech" : "opening";
  }

  function turn(index: number): Line[] {
    const event = at(news, index);
    if (event.type === "shook") return [line(`${index}/cards`, [], "flip")];
    if (!("role" in event) || !event.role) return [];
    const card = event.type === "pardoned" ? words.plain.isRole : words.was;
    const was = card({ role: names[event.role].one });
    // A slow voice may still be telling the story when the beat ends.
    return [{ ...line(`${index}/card/${event.seat}`, [was], "flip"), insists: true }];
  }

  function lead(index: number): Line[] {
    const { type } = at(news, index);
    if (type === "shook") return tell(index);
    const isMoreOfTheSame = type === "killed" && news[index - 1]?.type === "killed";
    return [line(`${index}/lead`, [], isMoreOfTheSame ? undefined : SUSPENSE[type])];
  }

  return { open, tell, turn, lead };
}
