// The words for each piece of news, in the theme's voice.

import { at } from "../../../engine/plain.ts";
import { isPeaceful } from "../../../games/mafia/night/plan.ts";
import { rolesIn } from "../../../games/mafia/rules.ts";
import type { Language } from "../../language.ts";
import { type Message, say } from "../../message.ts";
import { mafiaNarrationText } from "../../messages/mafia-narration.ts";
import { type Sting, speakingMs } from "../../speech.ts";
import { hasOtherKillers } from "../briefing.ts";
import { castOf, sentenceOf } from "../events.ts";
import { loneWinner } from "../outcome.ts";
import { choiceBetween } from "./calls.ts";
import { draw } from "./draw.ts";
import type { Facts, News } from "./facts.ts";
import { type Setting, settingOf, voiceOf } from "./setting.ts";

export type Sentence = string | false | undefined;

/** A sound, if any, and then some sentences. */
export type Telling = readonly [Sting | undefined, ...Sentence[]];

/** `who` is the player that the news is about, and `other` the one whom they fought. */
type Values = Setting & { readonly who: string; readonly other: string; readonly round: number };

/** More names than this are quicker to read on the screen than to hear. */
const MOST_NAMES_READ = 4;
/** A longer reason would be read over the next speaker, so it stays on the screens. */
const LONGEST_ASIDE_MS = 7000;

/** Tells the news at an index. */
export function tellerOf(
  facts: Facts,
  language: Language,
  seed: string,
  match: number,
): (index: number) => Telling {
  const { rules, news } = facts;
  const words = mafiaNarrationText[language];
  const { plain } = words;
  const setting = settingOf(rules, language, seed);
  const { brisk, story: lines } = voiceOf(language, rules.theme);
  const story = rules.narration === "story" ? lines : null;
  const { who, all } = castOf(language, facts);
  const plainly = (event: News): string => sentenceOf(language, facts, event);

  function valuesOf(event: News): Values {
    const name = "seat" in event && event.seat !== null ? who(event.seat) : "";
    const round = "round" in event ? event.round : 0;
    if (!("as" in event)) return { ...setting, who: name, other: "", round };
    const other = event.type === "duelled" && event.seat === event.by ? event.target : event.by;
    return { ...setting, who: name, other: who(other), round };
  }

  /** Whether some news comes straight after news of a kind. */
  const follows = (index: number, type: News["type"]): boolean => news[index - 1]?.type === type;

  /** A further death at one dawn has lines of its own, and a night's first watch has none. */
  function kindOf(index: number): string {
    const { type } = at(news, index);
    if (type === "killed" && follows(index, "killed")) return "killed-too";
    return type === "watch-began" && follows(index, "night-fell") ? "first-watch" : type;
  }

  /** A line of the story that no earlier news of this kind has had, while there are any left. */
  function fresh(choices: readonly Message<Values>[] | undefined, index: number): Sentence {
    const kind = kindOf(index);
    const nth = news.slice(0, index).filter((_, earlier) => kindOf(earlier) === kind).length;
    const drawn = choices && draw(choices, nth, `${seed}/${kind}`, match);
    return drawn && say(drawn, valuesOf(at(news, index)));
  }

  /** C10: where more than the pack can kill, no line may say what did. */
  function discovery(index: number, values: Values): Sentence {
    if (follows(index, "killed")) return fresh(story?.others, index) ?? plain.diedToo(values);
    if (!hasOtherKillers(rolesIn(facts.deck))) {
      return fresh(story?.discoveries, index) ?? brisk.killed(values);
    }
    const choices = story && "mysteries" in story ? story.mysteries : story?.discoveries;
    return fresh(choices, index) ?? plain.died(values);
  }

  function ending(event: News & { type: "ended" }): Telling {
    const { unmasked } = facts;
    const bow = words.unmasked({ gang: setting.gang, who: all(unmasked) });
    const values = { ...setting, who: loneWinner(language, facts, event)?.name ?? "" };
    return [
      event.side === "nobody" ? "death" : "victory",
      plainly(event),
      unmasked.length <= MOST_NAMES_READ && bow,
      story ? say(story.endings[event.side], values) : undefined,
    ];
  }

  return (index) => {
    const event = at(news, index);
    const values = valuesOf(event);
    /** A line of the story if there is one, or else the plain one. */
    const either = (choices: readonly Message<Values>[] | undefined, otherwise: Message<Values>) =>
      fresh(choices, index) ?? say(otherwise, values);
    const isCalm = isPeaceful({ rules, round: values.round });
    switch (event.type) {
      case "night-fell":
        return [
          "night",
          brisk.night(values),
          isCalm && plain.peaceful,
          either(story?.nights, words.choose),
        ];
      case "watch-began":
        return ["watch", either(story?.watches, plain.watches[event.watch]), plain.chooseAgain];
      case "killed":
        return ["death", discovery(index, values)];
      case "quiet-night":
        return [undefined, either(isCalm ? undefined : story?.quiets, brisk.quiet)];
      case "grieved":
        return ["grief", either(story?.griefs, plain.grieved)];
      case "shot":
        return ["shot", either(story?.shots, plain.shot)];
      case "duelled":
        if (event.seat === event.by) return ["duel", either(story?.duelsLost, plain.duelLost)];
        return ["duel", either(story?.duelsWon, plain.duelWon)];
      case "confessed":
        return ["confession", either(story?.confessions, plain.confessed)];
      case "day-began": {
        const hasDawned = event.round > 1 || rules.start === "night";
        const isElection = news[index + 1]?.type === "election-opened";
        const talk = either(story?.days, rules.speeches ? plain.speeches : words.discuss);
        return [hasDawned ? undefined : "dawn", brisk.day(values), !isElection && talk];
      }
      case "election-opened":
        return [event.held ? "dawn" : undefined, plain.election(values)];
      case "campaign-opened": {
        const { candidates, again } = event;
        const isFew = candidates.length <= MOST_NAMES_READ;
        return [
          undefined,
          again ? plain.campaignAgain : isFew && plain.campaign({ who: all(candidates) }),
        ];
      }
      case "election-ballot-opened":
      case "ballot-opened": {
        const standing = event.candidates.map(who);
        const choice = standing.length <= MOST_NAMES_READ && choiceBetween(language, standing);
        if (event.type !== "ballot-opened") return ["vote", plain.elect(values), choice];
        return ["vote", event.revote > 0 ? words.revote : words.vote, choice];
      }
      case "elected":
        if (event.seat === null) return [undefined, plainly(event)];
        return ["election", either(story?.elections, plain.elected)];
      case "bequeathed":
        return [event.target === null ? undefined : "election", plainly(event)];
      case "talk-resumed":
        return [undefined, plain.resumed];
      case "nominations-opened":
        return [undefined, rules.nominations === "three" ? words.nominateThree : words.backOne];
      case "nominated": {
        const { text: _, ...bare } = event;
        const isShort = speakingMs(plainly(event)) <= LONGEST_ASIDE_MS;
        return [undefined, plainly(isShort ? event : bare)];
      }
      case "defence-opened":
        return [undefined, words.accused({ who: all(event.candidates) })];
      case "tallied":
      case "election-tallied":
        return ["vote", plain.counted];
      case "tied":
        return ["vote", words.tied];
      case "lynched":
        if (event.by === "lot") return ["death", words.byLot, brisk.lynched(values)];
        return ["death", either(story?.lynchings, brisk.lynched)];
      case "pardoned":
        if (event.by === "lot") return ["pardon", words.byLot, plain.pardoned(values)];
        return ["pardon", either(story?.pardons, plain.pardoned)];
      case "spared":
        return [undefined, say(brisk.spared, values)];
      case "showdown-began":
        return ["truth", words.showdown];
      case "showed":
        return ["flip", plainly(event)];
      case "shook":
        return ["handshake", plainly(event)];
      case "removed":
        return [undefined, plainly({ type: "removed", seat: event.seat })];
      case "withdrew":
      case "offered":
        return [undefined, plainly(event)];
      // Calling the speaker says it all.
      case "turn-began":
      case "speeches-opened":
        return [undefined];
      case "ended":
        return ending(event);
    }
  };
}
