import { at } from "../../../../../engine/plain.ts";
import type { MafiaMove } from "../../../../../games/mafia/moves.ts";
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { mafiaNarrationText } from "../../../../../text/messages/mafia-narration.ts";
import { livingOf } from "../../facts.ts";
import { buttons, picture, type Script } from "./cue.ts";
import type { Prompter } from "./prompter.ts";

/** M20: the table shakes hands, and the device is told whose. */
export function* showdownScript(prompter: Prompter, view: MafiaView): Script {
  const { text, screens, names, all, language } = prompter;
  const words = mafiaNarrationText[language];
  const pair = yield {
    id: "showdown/pair",
    time: "dusk",
    title: screens.titles.showdown,
    say: [words.showdown, words.shake],
    sting: "truth",
    aside: text.showdown.tapPair({ side: names.sides.mafia }),
    ask: { type: "seats", seats: livingOf(view), least: 2, most: 2, none: text.showdown.none },
  };
  const hands = pair.map((seat, index) => ({ seat, target: at(pair, 1 - index) }));
  // An offer that is already out on a phone needs only its answer.
  const moves: MafiaMove[] = hands
    .filter(({ seat, target }) => at(view.players, seat).offer !== target)
    .map((hand) => ({ ...hand, type: "shake" }));
  const isShaken = pair.length > 0;
  yield {
    id: "showdown/end",
    time: "dusk",
    title: isShaken ? text.showdown.shake({ names: all(pair) }) : text.showdown.none,
    aside: isShaken ? text.showdown.ends : text.showdown.forfeit({ side: names.sides.mafia }),
    show: picture("handshake"),
    ask: buttons({
      label: text.showdown.end,
      grave: true,
      moves: isShaken ? moves : [{ type: "advance" }],
    }),
  };
}
