// The words for each piece of news, in the theme's voice.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { Language } from "../../language.ts";
import { type Line, type Sting, speakingMs } from "../../voice/line.ts";
import { sentenceOf } from "../events/index.ts";
import type { Facts, News } from "./facts.ts";
import { draw } from "./lots.ts";
import { narrationText, settingOf } from "./setting.ts";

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

type Sentence = string | false | undefined;

/** More names than this are quicker to read on the ballot than to hear. */
const MOST_NAMES_READ = 4;
/** A longer reason would be read over the next speaker, so it stays on the screens. */
const LONGEST_ASIDE_MS = 7000;

export function scriptOf(facts: Facts, language: Language, seed: string, match: number): Script {
  const { rules, players, news, speaker } = facts;
  const words = narrationText[language];
  const setting = settingOf(rules, language, seed);
  const brisk = words.tellers[rules.theme].brisk(setting);
  const story = rules.narration === "story" ? words.tellers[rules.theme].story(setting) : null;
  const who = (seat: Seat): string => at(players, seat).name;
  const plainly = (event: News): string => sentenceOf(language, facts, event);

  function line(key: string, sentences: readonly Sentence[], sting?: Sting): Line {
    const text = words.join(sentences.filter((each) => typeof each === "string"));
    return { id: `${seed}/${match}/${key}`, text, ...(sting && { sting }) };
  }

  /** A line that no earlier news of this kind has had. */
  function fresh(lines: readonly string[] | undefined, index: number): string | undefined {
    const { type } = at(news, index);
    const nth = news.slice(0, index).filter((event) => event.type === type).length;
    return lines ? draw(lines, nth, `${seed}/${type}`, match) : undefined;
  }

  function tell(index: number): Line[] {
    const event = at(news, index);
    // An undo can put other news at the same index, and that must be said afresh.
    const key = `${index}/${event.type}/${"seat" in event ? event.seat : ""}`;
    const said = (sting: Sting | undefined, ...sentences: Sentence[]): Line[] => [
      line(key, sentences, sting),
    ];
    switch (event.type) {
      case "night-fell": {
        const night = fresh(story?.nights, index);
        return said("night", brisk.night(event.round), night, !night && words.choose);
      }
      case "killed": {
        const discovery = fresh(story?.discoveries(who(event.seat)), index);
        return said("death", discovery ?? brisk.killed(who(event.seat)));
      }
      case "quiet-night":
        return said(undefined, fresh(story?.quiets, index) ?? brisk.quiet);
      case "day-began": {
        const day = fresh(story?.days, index) ?? words.discuss;
        const hasDawned = event.round > 1 || rules.start === "night";
        return said(hasDawned ? undefined : "dawn", brisk.day(event.round), day);
      }
      case "nominations-opened":
        return said(undefined, rules.nominations === "three" ? words.nominateThree : words.backOne);
      case "nominated": {
        const { text: _, ...bare } = event;
        const isShort = speakingMs(plainly(event)) <= LONGEST_ASIDE_MS;
        return said(undefined, plainly(isShort ? event : bare));
      }
      case "defence-opened":
        return said(undefined, words.accused(event.candidates.map(who)));
      case "ballot-opened": {
        const names = event.candidates.map(who);
        const choice = names.length <= MOST_NAMES_READ && words.between(names);
        return said("vote", event.revote > 0 ? words.revote : words.vote, choice);
      }
      case "tied":
        return said("vote", words.tied);
      case "lynched": {
        const name = who(event.seat);
        const told = event.by !== "lot" && fresh(story?.lynchings(name), index);
        const lot = event.by === "lot" && words.byLot;
        return said("death", lot, told || brisk.lynched(name));
      }
      case "spared":
        return said(undefined, brisk.spared);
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
        const bow = words.unmasked(setting.gang, unmasked.map(who));
        const ending = story?.endings[event.side];
        return said("victory", plainly(event), unmasked.length <= MOST_NAMES_READ && bow, ending);
      }
    }
  }

  function open(index: number): Line[] {
    if (index < 0) {
      const hasName = rules.theme === "mob" || Boolean(rules.names.place);
      const welcome = story ? story.opening : hasName && words.welcome(setting.place);
      return [line("deal", [welcome, words.look], "deal")];
    }
    if (at(news, index).type === "showdown-began") return [line(`${index}/shake`, [words.shake])];
    if (speaker === undefined) return tell(index);
    return [...tell(index), line(`${index}/defend/${speaker}`, [words.defend(who(speaker))])];
  }

  function turn(index: number): Line[] {
    const event = at(news, index);
    if (event.type === "shook") return [line(`${index}/cards`, [], "flip")];
    if (!("role" in event) || !event.role) return [];
    const was = words.was(setting.names[event.role].one);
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
