// A night for which the device goes round: one lap a watch, in seat order.

import type { Seat } from "../../../../engine/game.ts";
import type { MafiaMove } from "../../../../games/mafia/moves.ts";
import {
  closingMoves,
  mayPackTie,
  situationOf,
  watchesToCome,
} from "../../../../games/mafia/night/preview.ts";
import { likelyVictims } from "../../../../games/mafia/night/resolve.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { eventsOf, livingOf, packOf, since } from "../../../../games/mafia/reading.ts";
import { joined } from "../../../../text/join.ts";
import { deviceText } from "../../../../text/messages/device.ts";
import { buttons, type Notes, picture, type Script } from "../console/script/cue.ts";
import { nightfall } from "../console/script/news.ts";
import type { Prompter } from "../console/script/prompter.ts";
import { isDone } from "../strip/answer.ts";
import type { Key } from "../strip/taps.ts";
import {
  heldPicks,
  idIn,
  idInTake,
  isRetake,
  type Night,
  ownView,
  type Tapped,
  tapBy,
} from "./picks.ts";

export const lapId = (view: MafiaView, seat: Seat): string => idInTake(view, `lap/${seat}`);

export function nextInLap(view: MafiaView, notes: Notes): Seat | undefined {
  return livingOf(view).find((seat) => !notes[lapId(view, seat)]);
}

/** Which of tonight's watches is open, counting from 1, and how many there are. */
export function placeInNight(view: MafiaView): { readonly lap: number; readonly laps: number } {
  const lap = Math.max(1, eventsOf(since(view, "night-fell"), "watch-began").length);
  return { lap, laps: lap + watchesToCome(view).length };
}

export function isLastWatch(view: MafiaView): boolean {
  const { lap, laps } = placeInNight(view);
  return lap === laps;
}

/** The pack's picks go to the room for later partners to see. The last one's need not. */
export function tapInLap(night: Night, seat: Seat, key: Key): Tapped {
  const isWatched = packOf(night.secrets).slice(0, -1).includes(seat);
  return tapBy(night, { seat, view: night.viewOf(seat), isWatched }, key);
}

/** M23: whether the last of the pack to pick has left a tie, which only they can still break. */
export function leavesToChance(night: Night, seat: Seat): boolean {
  const own = ownView(night, seat);
  const isLast = packOf(night.secrets).at(-1) === seat;
  return (
    isLast && own.watch === "midnight" && isDone(own) && likelyVictims(situationOf(own)).length > 1
  );
}

/** The moves that play the held picks and end the open watch. */
export function watchEnding(night: Night): MafiaMove[] {
  return closingMoves(night.secrets, heldPicks(night));
}

/** Opens the night's first lap, or one that starts again. Any other follows the one before. */
export function* duskScript(prompter: Prompter, view: MafiaView): Script {
  const { screens, language } = prompter;
  const text = deviceText[language].lap;
  const { lap, laps } = placeInNight(view);
  if (isRetake(view, prompter.notes ?? {}, "lap")) {
    yield {
      id: idInTake(view, "retake"),
      time: "night",
      eyebrow: screens.night({ round: view.round }),
      title: text.retake,
      say: [prompter.text.say.again, text.again],
      show: picture("pass-device"),
      ask: buttons(text.begin),
    };
    return;
  }
  if (lap > 1) return;
  yield {
    id: `device/${view.round}/dusk`,
    time: "night",
    eyebrow: screens.night({ round: view.round }),
    title: screens.titles.night,
    say: [...nightfall(prompter, view), text.dusk({ laps })],
    sting: "night",
    show: picture("pass-device"),
    ask: buttons(text.begin),
  };
}

/** Ends a watch once everyone has had their turn or their call. */
export function* closingScript(
  prompter: Prompter,
  view: MafiaView,
  night: Night,
  wasPassed: boolean,
): Script {
  const { screens, language, names } = prompter;
  const text = deviceText[language].lap;
  const { lap, laps } = placeInNight(view);
  const moves = watchEnding(night);
  const frame = { time: "night", eyebrow: screens.night({ round: view.round }) } as const;
  // Whether they did tie is a secret, so it is said on every night on which they could have.
  const mayTie = wasPassed && mayPackTie(view);
  const chance = mayTie ? text.ifTied({ side: names.sides.mafia }) : undefined;
  if (lap < laps) {
    yield {
      ...frame,
      id: idIn(view, "again"),
      title: text.lapOf({ lap: lap + 1, laps }),
      say: [text.again],
      aside: chance,
      show: picture("pass-device"),
      ask: buttons({ label: text.begin, moves }),
    };
    return;
  }
  yield {
    ...frame,
    id: `device/${view.round}/dawn`,
    title: text.over,
    aside: joined(language, "sentences", [text.layDown, chance ?? false]),
    show: picture("phones-down"),
    ask: buttons({ label: prompter.text.night.bringDawn, moves }),
  };
}
