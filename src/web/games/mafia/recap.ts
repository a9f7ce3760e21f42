// A finished game of Mafia for the group chat: the story, cut to what is worth retelling.
import type { MafiaView } from "../../../games/mafia/parts.ts";
import { ROLES } from "../../../games/mafia/roles/index.ts";
import type { RoleId, Side, WinningSide } from "../../../games/mafia/rules.ts";
import { PLAIN_ROLE, ROLE_IDS } from "../../../games/mafia/rules.ts";
import type { Language } from "../../../text/language.ts";
import { castOf, causeOf, victoryOf } from "../../../text/mafia/events.ts";
import { say } from "../../../text/message.ts";
import { mafiaStoryText } from "../../../text/messages/mafia-story.ts";
import { recapText } from "../../../text/messages/recap.ts";
import type { SceneTime } from "../../art/Scene.tsx";
import type { Episode, Mention, Person, Sentence, Telling, Tint } from "../recap/model.ts";
import { marked, unmarked } from "../recap/sentences.ts";
import { detailsOf } from "./recap-details.ts";
import { type Chapter, chaptersOf, PICTURES, VICTORY_PICTURES } from "./story/chapters.ts";
import { bestHunches, MOST_PRAISED } from "./story/hunches.ts";

const TINTS: Readonly<Record<Side, Tint>> = { town: "blue", mafia: "red", alone: "violet" };

const BACKDROPS: Readonly<Record<WinningSide, SceneTime>> = {
  town: "dawn",
  mafia: "night",
  alone: "night",
  lovers: "dusk",
  nobody: "dusk",
};

export function tell(language: Language, view: MafiaView): Telling {
  const text = mafiaStoryText[language];
  const { theme } = view.rules;
  const side = view.result?.side ?? "nobody";
  const chapters = chaptersOf(view);
  const people = peopleOf(language, view, chapters);
  const { who } = castOf(language, view);
  const unnamed = marked(view);
  const { all, names } = castOf(language, unnamed);

  function episodeOf(chapter: Chapter): Episode {
    const { type, seats } = chapter.outcome;
    // A name has the colour of the side that the player was on at the time.
    const mentions = chapter.roles.map(
      (role, seat): Mention => ({ name: who(seat), tint: tintOf(role) }),
    );
    const named = (words: string): Sentence => unmarked(words, mentions);
    const values = { who: all(seats), count: seats.length, captain: names.captain };
    return {
      title: titleOf(language, chapter),
      kind: chapter.kind === "night" ? "night" : "day",
      picture: { type: "moment", kind: PICTURES[type], theme },
      outcome: named(say(text.outcomes[type], values)),
      details: detailsOf(language, unnamed, chapter).map(({ words, isVital }) => ({
        sentence: named(words),
        isVital,
      })),
      gone: people.filter(({ seat }) => chapter.gone.includes(seat)),
      exhibits: [],
    };
  }

  const { seats, right } = bestHunches(chapters);
  const hunches = text.hunches({ who: all(seats), right, gang: names.sides.mafia });
  const bySeat = [...people].sort((a, b) => a.seat - b.seat);
  return {
    headline: victoryOf(language, view),
    cause: causeOf(language, view),
    picture: { type: "moment", kind: VICTORY_PICTURES[side], theme },
    backdrop: { type: "scene", time: BACKDROPS[side], theme },
    people,
    episodes: chapters.map(episodeOf),
    lastWord: right > 0 && seats.length <= MOST_PRAISED ? unmarked(hunches, bySeat) : null,
  };
}

function tintOf(role: RoleId): Tint {
  return TINTS[ROLES[role].side];
}

function titleOf(language: Language, chapter: Chapter): string {
  return say(mafiaStoryText[language].chapter[chapter.kind], chapter);
}

/** By the roles that they ended with, side by side, and the plain role last. */
function peopleOf(language: Language, view: MafiaView, chapters: readonly Chapter[]): Person[] {
  const text = recapText[language];
  const { names, who } = castOf(language, view);
  const sides: readonly Side[] = ["mafia", "alone", "town"];
  const placeOf = (role: RoleId): number =>
    (role === PLAIN_ROLE ? sides.length : sides.indexOf(ROLES[role].side)) * ROLE_IDS.length +
    ROLE_IDS.indexOf(role);
  return view.players
    .map(({ role = PLAIN_ROLE, lover }, seat) => ({ name: who(seat), role, lover, seat }))
    .sort((a, b) => placeOf(a.role) - placeOf(b.role))
    .map(({ name, role, lover, seat }) => {
      const dealt = view.changes.find((change) => change.seat === seat)?.from;
      const last = chapters.find(({ gone }) => gone.includes(seat));
      return {
        seat,
        name,
        tint: tintOf(role),
        role: names[role].title,
        portrait: { type: "role", role, theme: view.rules.theme },
        hasWon: view.result?.winners.includes(seat) ?? false,
        notes: [
          ...(dealt ? [text.beganAs({ role: names[dealt].one })] : []),
          ...(lover ? [text.lover] : []),
        ],
        out: last ? text.out({ when: titleOf(language, last) }) : null,
      };
    });
}
