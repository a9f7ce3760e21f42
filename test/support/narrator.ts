// A narrator who works the console's script with no screen, at a table whose true cards are known.

import { diceFrom } from "../../src/engine/dice.ts";
import { openMatch, playMove, viewOf } from "../../src/engine/match.ts";
import { range } from "../../src/engine/plain.ts";
import { mafia } from "../../src/games/mafia/index.ts";
import { inPack } from "../../src/games/mafia/roles/index.ts";
import { resolveRules } from "../../src/games/rules.ts";
import { cardsScript } from "../../src/web/games/mafia/console/script/cards.ts";
import { placeIn } from "../../src/web/games/mafia/console/script/cue.ts";
import {
  guessDeal,
  guessView,
  nothingKnown,
} from "../../src/web/games/mafia/console/script/guess.ts";
import { matchScript } from "../../src/web/games/mafia/console/script/match.ts";
import { prompterFor } from "../../src/web/games/mafia/console/script/prompter.ts";

/** With no seed the cards lie in the cast's order, the mafia first, and each first button is pressed. */
export function narrator(input, { size = 12, way = "dealt", seed = "", language = "en" } = {}) {
  const { rules } = resolveRules(input);
  const table = { rules, players: range(size).map((seat) => `P${seat}`) };
  const lot = diceFrom(seed)("test");
  const inOrder = guessDeal(nothingKnown(table));
  const deal = seed ? lot.shuffle(inOrder) : inOrder;
  const open = (cards) => openMatch(mafia, { ...table, revision: 1, seed, deal: cards });
  const notes = {};
  const seen = [];
  const before = [];
  let match = way === "dealt" ? open(deal) : null;
  const view = () => (match ? viewOf(match, "narrator") : guessView(nothingKnown(table)));

  function place() {
    const now = view();
    const prompter = prompterFor(now, { language, seed, phones: [], notes });
    const script = match
      ? matchScript(prompter, now, way !== "dealt")
      : cardsScript(prompter, table, way === "first-out");
    return placeIn(script, notes);
  }
  function play(...moves) {
    before.push(match);
    match = moves.reduce(playMove, match);
  }
  function reply(cue, given) {
    const choice = cue.ask.buttons?.[given[0]];
    const living = match?.state.living.length ?? size;
    if (choice?.moves) {
      match ??= open(choice.deal);
      play(...choice.moves);
    } else notes[cue.id] = given;
    seen.push({ ...cue, answer: given, choice, kills: match?.state.living.length < living });
  }
  function undo() {
    const last = place().trail.at(-1);
    if (last) delete notes[last];
    else match = before.pop();
  }
  /** The truth where the table is asked for it, and otherwise anything that may be tapped. */
  function anyAnswer({ id, ask }) {
    const [, woken] = id.match(/who\/([\w-]+)$/) ?? [];
    const holds = (seat) => (woken === "mafia" ? inPack(deal[seat]) : deal[seat] === woken);
    if (woken) return ask.seats.filter(holds);
    const outsiders = ask.seats?.filter((seat) => !inPack(view().players[seat].role));
    if (id === "first-out/victim") return [lot.pick(ask.seats.filter((it) => !inPack(deal[it])))];
    if (id === "showdown/pair") {
      return [outsiders[0], lot.pick(ask.seats.filter((seat) => seat !== outsiders[0]))];
    }
    // Its first button counts again, for ever.
    if (!seed && id.includes("/missing/")) return [ask.buttons.length - 1];
    if (ask.type === "role") return [ask.roles.indexOf(deal[id.split("/").at(-1)])];
    if (ask.type === "hands") return [lot.below(Math.min(ask.most, 3) + 1)];
    if (ask.type === "seats") {
      if (ask.none && lot.below(6) === 0) return [];
      return lot.shuffle(ask.seats).slice(0, Math.min(ask.most, ask.least + lot.below(3)));
    }
    return [seed && ask.type === "buttons" ? lot.below(ask.buttons.length) : 0];
  }
  function until(pattern) {
    for (let { cue } = place(); cue; { cue } = place()) {
      if (pattern.test(cue.id)) return cue;
      if (seen.length > 3000) throw new Error(`The script is stuck at ${cue.id}`);
      // A player tried what their card cannot do.
      if (cue.ask.buttons?.length === 0) for (const _ of range(2)) undo();
      else reply(cue, anyAnswer(cue));
    }
    return null;
  }
  return {
    deal,
    notes,
    seen,
    view,
    place,
    until,
    play,
    undo,
    seatOf: (role) => deal.indexOf(role),
    answer: (...given) => reply(place().cue, given),
    press(label) {
      const { cue } = place();
      const index = cue.ask.buttons.findIndex((button) => button.label === label);
      if (index < 0) throw new Error(`${cue.id} has no button "${label}"`);
      reply(cue, [index]);
    },
    toTheEnd: () => until(/^$/),
  };
}
