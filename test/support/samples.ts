// What whole games say in one language. Grammar goes wrong where a name meets a sentence, so the
// games are told under several themes, and under a table's own names.

import { range } from "../../src/engine/plain.ts";
import { presets } from "../../src/games/mafia/presets.ts";
import { ROLE_IDS, THEMES } from "../../src/games/mafia/rules.ts";
import { resolveRules } from "../../src/games/rules.ts";
import { briefingOf } from "../../src/text/mafia/briefing.ts";
import { guideTo } from "../../src/text/mafia/cards.ts";
import { sentenceOf } from "../../src/text/mafia/events.ts";
import { happeningSentence, inHindsight } from "../../src/text/mafia/hindsight.ts";
import { namesOf } from "../../src/text/mafia/names.ts";
import { callsOf } from "../../src/text/mafia/narration/calls.ts";
import { settingOf, voiceOf } from "../../src/text/mafia/narration/setting.ts";
import { causeOf, victoryOf } from "../../src/text/mafia/outcome.ts";
import { say } from "../../src/text/message.ts";
import { storyOf } from "../../src/text/reversal/events.ts";
import { tonightsRules } from "../../src/text/rules/tonight.ts";
import { adviceFor, tipFor } from "../../src/web/games/mafia/coach/advice.ts";
import { learnerAt } from "./coach.ts";
import { finished, randomTable } from "./mafia-games.ts";
import { byLot } from "./reversal.ts";

const OWN_NAMES = { mafia: "Ratz", detective: "Zorro", townsperson: "Muggle", place: "Gotham" };
const NAMINGS = {
  classic: { theme: "classic", names: {} },
  village: { theme: "village", names: {} },
  "a table's own names": { theme: "mob", names: OWN_NAMES },
};

const players = (count) => range(count).map((seat) => `Alex${seat}`);

function textsIn(value) {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

function games() {
  const tables = [
    ...Object.keys(presets).map((rules) => ({ rules, players: players(12), seed: rules })),
    ...range(8).map((index) => randomTable(`sample ${index}`)),
  ];
  return tables.map((table) => finished({ ...table, players: players(table.players.length) }));
}

function told(language, match, naming) {
  const renamed = (view) => ({ ...view, rules: { ...view.rules, ...naming } });
  const room = renamed(match.view());
  const seats = [...room.players.keys()];
  const { twists, ...briefing } = briefingOf(language, room.rules, ROLE_IDS);
  return textsIn([
    briefing,
    twists.map(({ text }) => text),
    tonightsRules(language, room.rules, seats.length),
    seats.map((seat) => match.view(seat).events.map((event) => sentenceOf(language, room, event))),
    inHindsight(room).map((happening) => happeningSentence(language, room, happening)),
    victoryOf(language, room),
    causeOf(language, room),
    seats.map((seat) => adviceFor(learnerAt(renamed(match.view(seat)), language))),
  ]);
}

function cards(language, view, naming) {
  const rules = { ...view.rules, ...naming };
  const names = namesOf(language, rules);
  const learner = learnerAt({ ...view, rules }, language);
  return ROLE_IDS.flatMap((role) => {
    const { does, wins } = guideTo(language, rules, role);
    const tips = ["plan", "day"].map((kind) => tipFor({ ...learner, role }, kind));
    const counts = [1, 2, 5].map(names[role].count).join(" / ");
    return [counts, does, wins, callsOf(rules, language).wake(role), ...tips];
  });
}

/** Only the lines that take a value, since the rest can be read in their file. */
function narrator(language, rules) {
  const values = { ...settingOf(rules, language, "ROOM"), who: "Alex", other: "Sam", round: 2 };
  const { brisk, story } = voiceOf(language, rules.theme);
  const linesIn = (group) =>
    typeof group === "object" ? Object.values(group).flatMap(linesIn) : [group];
  return linesIn([brisk, story])
    .filter((line) => typeof line === "function")
    .map((line) => say(line, values));
}

function reversal(language) {
  const game = byLot(8, "sample", { curse: "chosen" });
  while (!game.view().result) game.play({ type: "advance" });
  const { rules } = resolveRules("reversal");
  return textsIn([tonightsRules(language, rules), storyOf(language, game.view(3))]);
}

let played = null;

/** By heading. A sentence that differs from an earlier one only in who it names is left out. */
export function samplesIn(language) {
  played ??= games();
  const matches = played;
  const view = matches[0].view(0);
  const all = { Reversal: reversal(language) };
  for (const [heading, naming] of Object.entries(NAMINGS)) {
    all[`Cards: ${heading}`] = cards(language, view, naming);
    all[`Games: ${heading}`] = matches.flatMap((match) => told(language, match, naming));
  }
  for (const theme of THEMES) {
    all[`Narrator: ${theme}`] = [{}, OWN_NAMES].flatMap((names) =>
      narrator(language, { ...view.rules, theme, names }),
    );
  }
  const seen = new Set();
  function isNew(sentence) {
    const shape = sentence.replace(/(Alex\d+[,、]? ?)+/g, "@").replace(/\d+/g, "#");
    return !seen.has(shape) && seen.add(shape);
  }
  return Object.fromEntries(Object.entries(all).map(([key, said]) => [key, said.filter(isNew)]));
}
