// Real playing cards. The match starts once every role has woken and the deal is known.

import type { MafiaMove } from "../../../../../games/mafia/moves.ts";
import { lonersIn } from "../../../../../games/mafia/night/news.ts";
import { callOrder } from "../../../../../games/mafia/night/plan.ts";
import { cardWordsOf } from "../card-names.ts";
import { buttons, type Choice, type Cue, picture, type Script } from "./cue.ts";
import { beginByDay } from "./deal.ts";
import { type CardTable, guessDeal, guessView, nothingKnown, withMoves } from "./guess.ts";
import { cueIn, type Lap, lapOf } from "./lap.ts";
import { introduce, meet } from "./meeting.ts";
import { nightfall, openingOf } from "./news.ts";
import { nightScript } from "./night.ts";
import { alreadyOut, firstOut, type Past, takenOut, withLeaving, withoutVictim } from "./past.ts";
import type { Prompter } from "./prompter.ts";

export function* cardsScript(prompter: Prompter, table: CardTable, isFirstOut: boolean): Script {
  const { text } = prompter;
  const [choice] = yield {
    id: "cards/pull",
    time: "parlour",
    title: text.cards.title,
    aside: text.cards.pull({ count: table.players.length }),
    show: { type: "cards" },
    ask: buttons(text.cards.dealt, !isFirstOut && text.cards.someOut),
  };
  if (choice === 0) yield reminderOf(prompter, table);
  const dealt = withMoves(nothingKnown(table), { type: "advance" });
  let past: Past = { guess: dealt };
  if (isFirstOut) {
    const { guess, leaving } = yield* takenOut(prompter, past, "early");
    past = yield* withLeaving(firstOut(prompter, guess), leaving);
  } else if (choice === 1) past = yield* alreadyOut(prompter, dealt);

  const { guess, gone, leaving } = yield* takenOut(prompter, past, "late");
  const lap = { ...lapOf(prompter, guessView(guess), guess), gone };
  if (guess === dealt) lap.unsaid.push(...openingOf(prompter, lap.view));
  yield* withLeaving(learnTheDeal(lap, { ...past, guess }), leaving);
}

/** The first night or, in a game that starts by day, a round of waking. */
function* learnTheDeal(lap: Lap, { guess, victim }: Past): Script {
  const { prompter, view } = lap;
  const { text } = prompter;
  function finish(more: readonly MafiaMove[]): Pick<Choice, "moves" | "deal"> {
    const known = withoutVictim(withMoves(lap.guess ?? guess, ...more), victim);
    return { deal: guessDeal(known), moves: known.moves };
  }
  if (view.phase === "night") {
    if (victim === undefined && lap.gone.length === 0)
      lap.unsaid.push(...nightfall(prompter, view));
    return yield* nightScript({ lap, victim, finish });
  }
  yield cueIn(lap, "dusk", {
    title: text.night.meeting,
    say: [text.say.closeEyes],
    show: picture("eyes-closed"),
    ask: buttons(text.night.allAsleep),
  });
  yield* meet(lap);
  const loners = lonersIn(lap.view.deck);
  for (const role of new Set([...callOrder(view.rules), ...loners])) {
    if (loners.includes(role)) yield* introduce(lap, role);
  }
  yield* beginByDay(lap, finish([]));
}

/** Which card means what, for the table to hear. */
function reminderOf({ text, names, language }: Prompter, table: CardTable): Cue {
  const cards = cardWordsOf(language, guessView(nothingKnown(table)));
  return {
    id: "cards/meaning",
    time: "parlour",
    title: text.cards.meaning,
    say: [
      ...cards.map(({ role, name, isOther }) =>
        isOther
          ? text.say.otherMeans({ role: names[role].one })
          : text.say.means({ card: name, role: names[role].one }),
      ),
      text.say.look,
    ],
    show: { type: "cards" },
    ask: buttons(text.cards.looked),
  };
}
