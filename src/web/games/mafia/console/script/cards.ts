// Real playing cards. The match starts once every role has woken and the deal is known.

import type { Seat } from "../../../../../engine/game.ts";
import { at, range } from "../../../../../engine/plain.ts";
import type { MafiaMove } from "../../../../../games/mafia/moves.ts";
import { callOrder } from "../../../../../games/mafia/night/plan.ts";
import { inPack } from "../../../../../games/mafia/roles/index.ts";
import { cardWordsOf } from "../card-names.ts";
import { buttons, type Choice, type Cue, picture, type Script } from "./cue.ts";
import { untilFirstOut } from "./first-out.ts";
import { type CardTable, guessDeal, guessView, unseenCards } from "./guess.ts";
import { cueIn, introduce, type Known, lapOf, meet, wake } from "./lap.ts";
import { nightfall, openingOf } from "./news.ts";
import { nightScript } from "./night.ts";
import type { Prompter } from "./prompter.ts";

/** What the table has played before the console knows the deal. */
interface Past {
  readonly known: Known;
  readonly moves: readonly MafiaMove[];
  /** Chosen in a night that is still going on. */
  readonly victim?: Seat;
}

const DEALT: Past = { known: new Map(), moves: [{ type: "advance" }] };

export function* cardsScript(prompter: Prompter, table: CardTable, isFirstOut: boolean): Script {
  const { text, calls } = prompter;
  const [choice] = yield {
    id: "cards/pull",
    time: "parlour",
    title: text.cards.title,
    aside: text.cards.pull({ count: table.players.length }),
    show: { type: "cards" },
    ask: buttons(text.cards.dealt, !isFirstOut && text.cards.someOut),
  };
  if (choice === 0) yield reminderOf(prompter, table);
  let past = DEALT;
  if (isFirstOut) past = yield* firstOut(prompter, table);
  else if (choice === 1) past = yield* alreadyOut(prompter, table);

  const { known, moves, victim } = past;
  const viewWith = (learnt: Known): ReturnType<typeof guessView> => guessView(table, learnt, moves);
  const lap = lapOf(prompter, viewWith(known), { known, viewWith });
  const finish = (more: readonly MafiaMove[]): Pick<Choice, "moves" | "deal"> => ({
    deal: guessDeal(table, lap.learning?.known ?? known),
    moves: [...moves, ...more],
  });
  const { view } = lap;
  if (past === DEALT) lap.unsaid.push(...openingOf(prompter, view));
  if (view.phase === "night") {
    if (victim === undefined) lap.unsaid.push(...nightfall(prompter, view));
    return yield* nightScript({ lap, victim, finish });
  }
  yield cueIn(lap, "dusk", {
    title: text.night.meeting,
    say: [text.say.closeEyes],
    show: picture("eyes-closed"),
    ask: buttons(text.night.allAsleep),
  });
  if (!view.result) yield* meet(lap);
  for (const role of callOrder(view.rules)) {
    if (!inPack(role) || view.result) yield* introduce(lap, role);
  }
  wake(lap, null, calls.openEyes);
  yield cueIn(lap, "done", {
    title: text.deal.ready,
    show: { type: "cards" },
    ask: buttons({ label: text.deal.begin, ...finish([]) }),
  });
}

/** Which card means what, for the table to hear. */
function reminderOf({ text, names, language }: Prompter, table: CardTable): Cue {
  const cards = cardWordsOf(language, guessView(table, DEALT.known, []));
  return {
    id: "cards/meaning",
    time: "parlour",
    title: text.cards.meaning,
    say: [
      ...cards.map(({ role, name, isOther }) =>
        (isOther ? text.say.otherMeans : text.say.means)({ card: name, role: names[role].one }),
      ),
      text.say.look,
    ],
    show: { type: "cards" },
    ask: buttons(text.cards.looked),
  };
}

function* firstOut(prompter: Prompter, table: CardTable): Script<Past> {
  const { seat, atNight } = yield* untilFirstOut(
    prompter,
    guessView(table, DEALT.known, DEALT.moves),
  );
  const known = yield* askCard(prompter, table, DEALT.known, seat, atNight);
  if (!atNight) return { known, moves: [...DEALT.moves, { type: "verdict", target: seat }] };
  const spared: MafiaMove[] =
    table.rules.start === "day" ? [{ type: "verdict", target: null }] : [];
  return { known, moves: [...DEALT.moves, ...spared], victim: seat };
}

/** A game that began without the console. It goes on with a night, in which the deal is learnt. */
function* alreadyOut(prompter: Prompter, table: CardTable): Script<Past> {
  const { text } = prompter;
  const seats = range(table.players.length);
  const outs = yield {
    id: "cards/out",
    time: "parlour",
    title: text.cards.whoIsOut,
    aside: text.cards.tapOut,
    ask: { type: "seats", seats, least: 1, most: seats.length - 2 },
  };
  let { known, moves } = DEALT;
  for (const target of outs) {
    known = yield* askCard(prompter, table, known, target, false);
    const { phase } = guessView(table, known, moves);
    const type = phase === "discuss" && target === outs.at(-1) ? "verdict" : "remove";
    if (phase !== "over") moves = [...moves, { type, target }];
  }
  return { known, moves };
}

function* askCard(
  { text, who }: Prompter,
  table: CardTable,
  known: Known,
  seat: Seat,
  wasAttacked: boolean,
): Script<Known> {
  const unseen = new Set(unseenCards(table, known));
  const roles = [...unseen].filter((role) => !(wasAttacked && inPack(role)));
  const [index = 0] = yield {
    id: `cards/card/${seat}`,
    time: wasAttacked ? "night" : "dusk",
    title: text.cards.whichCard({ name: who(seat) }),
    aside: text.cards.keepHidden,
    ask: { type: "role", roles },
  };
  return new Map([...known, [seat, at(roles, index)]]);
}
