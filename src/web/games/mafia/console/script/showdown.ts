import type { Seat } from "../../../../../engine/game.ts";
import { at } from "../../../../../engine/plain.ts";
import type { MafiaMove } from "../../../../../games/mafia/moves.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { livingOf } from "../../../../../games/mafia/reading.ts";
import { mayShake } from "../../../../../games/mafia/showdown.ts";
import { mafiaNarrationText } from "../../../../../text/messages/mafia-narration.ts";
import { buttons, type Cue, picture, type Script } from "./cue.ts";
import type { Prompter } from "./prompter.ts";

/** M20: the table shakes hands, and the narrator says whose. */
export function* showdownScript(prompter: Prompter, view: MafiaView): Script {
  const { text, all } = prompter;
  const pair = yield pairCue(prompter, view);
  if (pair.length === 0) return void (yield forfeitCue(prompter));
  const moves = handshakeOf(view, pair);
  yield {
    id: "showdown/end",
    time: "dusk",
    title: (moves ? text.showdown.shake : text.showdown.barred)({ names: all(pair) }),
    aside: moves ? text.showdown.ends : text.card.goBack,
    show: picture("handshake"),
    ask: buttons(moves !== null && { label: text.showdown.end, moves }),
  };
}

export function pairCue({ text, screens, names, language }: Prompter, view: MafiaView): Cue {
  const words = mafiaNarrationText[language];
  return {
    id: "showdown/pair",
    time: "dusk",
    title: screens.titles.showdown,
    say: [words.showdown, words.shake],
    sting: "truth",
    aside: text.showdown.tapPair({ side: names.sides.mafia }),
    ask: { type: "seats", seats: livingOf(view), least: 2, most: 2, none: text.showdown.none },
  };
}

export function forfeitCue({ text, names }: Prompter): Cue {
  return {
    id: "showdown/end",
    time: "dusk",
    title: text.showdown.none,
    aside: text.showdown.forfeit({ side: names.sides.mafia }),
    show: picture("handshake"),
    ask: buttons({ label: text.showdown.end, moves: [{ type: "advance" }] }),
  };
}

/** The moves by which two players shake, or null if they may not. It needs a narrator's view. */
export function handshakeOf({ players }: MafiaView, pair: readonly Seat[]): MafiaMove[] | null {
  const [one, other] = pair.map((seat) => at(players, seat).role);
  if (!mayShake(one, other)) return null;
  // An offer that is already out on a phone needs only its answer.
  return pair
    .map((seat, index) => ({ seat, type: "shake", target: at(pair, 1 - index) }) as const)
    .filter(({ seat, target }) => at(players, seat).offer !== target);
}
