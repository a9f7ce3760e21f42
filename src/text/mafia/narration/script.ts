// The words for each piece of news, in the theme's voice.

import { at } from "../../../engine/plain.ts";
import { joined } from "../../join.ts";
import type { Language } from "../../language.ts";
import type { Message } from "../../message.ts";
import { say } from "../../message.ts";
import { mafiaNarrationText } from "../../messages/mafia-narration.ts";
import { hashOf, type Line, type Sting, speakingMs } from "../../speech.ts";
import { castOf, sentenceOf } from "../events.ts";
import { choiceBetween } from "./calls.ts";
import type { Facts, News } from "./facts.ts";
import type { Setting } from "./setting.ts";
import { settingOf, welcomeTo } from "./setting.ts";

/** Each takes an index into the news. */
export interface Script {
  /** The lines for the step that this news opened, or for the deal if the index is -1. */
  open(index: number): Line[];
  /** The lines for this news by itself. */
  tell(index: number): Line[];
  /** What follows that, if the dead player's card is turned. */
  turn(index: number): Line[];
  /** What goes before it, while the room waits. It is the same whatever the news will be. */
  lead(index: number): Line[];
}

type Values = Setting & { readonly who: string; readonly round: number };

type Sentence = string | false | undefined;

/** More names than this are quicker to read on the ballot than to hear. */
const MOST_NAMES_READ = 4;
/** A longer reason would be read over the next speaker, so it stays on the screens. */
const LONGEST_ASIDE_MS = 7000;

export function scriptOf(facts: Facts, language: Language, seed: string, match: number): Script {
  const { rules, news, speaker } = facts;
  const words = mafiaNarrationText[language];
  const setting = settingOf(rules, language, seed);
  const { brisk, story: lines } = words.themes[rules.theme];
  const story = rules.narration === "story" ? lines : null;
  const { who, all, names } = castOf(language, facts);
  const plainly = (event: News): string => sentenceOf(language, facts, event);

  function line(key: string, sentences: readonly Sentence[], sting?: Sting): Line {
    const text = joined(language, "sentences", sentences);
    return { id: `${seed}/${match}/${key}`, text, ...(sting && { sting }) };
  }

  /** The values that a line about some news may take. */
  function valuesOf(event: News): Values {
    const name = "seat" in event && event.seat !== null ? who(event.seat) : "";
    return { ...setting, who: name, round: "round" in event ? event.round : 0 };
  }

  /** A line of the story that no earlier news of this kind has had, while there are any left. */
  function fresh(choices: readonly Message<Values>[] | undefined, index: number): Sentence {
    const event = at(news, index);
    const nth = news.slice(0, index).filter(({ type }) => type === event.type).length;
    const drawn = choices && draw(choices, nth, `${seed}/${event.type}`, match);
    return drawn && say(drawn, valuesOf(event));
  }

  function tell(index: number): Line[] {
    const event = at(news, index);
    // An undo can put other news at the same index, and that must be said afresh.
    const key = `${index}/${event.type}/${"seat" in event ? event.seat : ""}`;
    const said = (sting: Sting | undefined, ...sentences: Sentence[]): Line[] => [
      line(key, sentences, sting),
    ];
    const values = valuesOf(event);
    switch (event.type) {
      case "night-fell": {
        const night = fresh(story?.nights, index);
        return said("night", brisk.night(values), night, !night && words.choose);
      }
      case "killed":
        return said("death", fresh(story?.discoveries, index) ?? brisk.killed(values));
      case "quiet-night":
        return said(undefined, fresh(story?.quiets, index) ?? say(brisk.quiet, values));
      case "day-began": {
        const day = fresh(story?.days, index) ?? words.discuss;
        const hasDawned = event.round > 1 || rules.start === "night";
        return said(hasDawned ? undefined : "dawn", brisk.day(values), day);
      }
      case "nominations-opened":
        return said(undefined, rules.nominations === "three" ? words.nominateThree : words.backOne);
      case "nominated": {
        const { text: _, ...bare } = event;
        const isShort = speakingMs(plainly(event)) <= LONGEST_ASIDE_MS;
        return said(undefined, plainly(isShort ? event : bare));
      }
      case "defence-opened":
        return said(undefined, words.accused({ who: all(event.candidates) }));
      case "ballot-opened": {
        const standing = event.candidates.map(who);
        const choice = standing.length <= MOST_NAMES_READ && choiceBetween(language, standing);
        return said("vote", event.revote > 0 ? words.revote : words.vote, choice);
      }
      case "tied":
        return said("vote", words.tied);
      case "lynched": {
        const told = event.by !== "lot" && fresh(story?.lynchings, index);
        const lot = event.by === "lot" && words.byLot;
        return said("death", lot, told || brisk.lynched(values));
      }
      case "spared":
        return said(undefined, say(brisk.spared, values));
      case "showdown-began":
        return said("truth", words.showdown);
      case "showed":
        return said("flip", plainly(event));
      case "shook":
        return said("handshake", plainly(event));
      case "removed":
        return said(undefined, plainly({ type: "removed", seat: event.seat }));
      case "offered":
        return said(undefined, plainly(event));
      case "ended": {
        const { unmasked } = facts;
        const bow = words.unmasked({
          gang: setting.gang,
          who: all(unmasked),
        });
        const ending = story ? say(story.endings[event.side], values) : undefined;
        return said("victory", plainly(event), unmasked.length <= MOST_NAMES_READ && bow, ending);
      }
    }
  }

  function open(index: number): Line[] {
    if (index < 0) {
      return [line("deal", [...welcomeTo(setting, rules, language), words.look], "deal")];
    }
    if (at(news, index).type === "showdown-began") return [line(`${index}/shake`, [words.shake])];
    if (speaker === undefined) return tell(index);
    return [
      ...tell(index),
      line(`${index}/defend/${speaker}`, [words.defend({ who: who(speaker) })]),
    ];
  }

  function turn(index: number): Line[] {
    const event = at(news, index);
    if (event.type === "shook") return [line(`${index}/cards`, [], "flip")];
    if (!("role" in event) || !event.role) return [];
    const was = words.was({ role: names[event.role].one });
    // A slow voice may still be telling the story when the beat ends.
    return [{ ...line(`${index}/card/${event.seat}`, [was], "flip"), insists: true }];
  }

  function lead(index: number): Line[] {
    const { type } = at(news, index);
    if (type === "shook") return tell(index);
    const isDawn = type === "killed" || type === "quiet-night";
    return [line(`${index}/lead`, [], isDawn ? "dawn" : "vote")];
  }

  return { open, tell, turn, lead };
}

/** About the nights in a game, so that a rematch begins with lines that the room has not heard. */
const USED_IN_A_MATCH = 5;

/**
 * The line for the `nth` time that one is needed in a match, or none once all have been used. It is
 * drawn by public text alone: a match's own dice would do, but they are a secret.
 */
function draw<T>(lines: readonly T[], nth: number, seed: string, match: number): T | undefined {
  if (nth >= lines.length) return undefined;
  const order = lines
    .map((line, index) => ({ line, lot: hashOf(`${seed}/${index}`) }))
    .sort((a, b) => a.lot - b.lot);
  return order[(match * USED_IN_A_MATCH + nth) % lines.length]?.line;
}
