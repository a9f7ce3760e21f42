// M20 with no narrator. Two of the pack cannot shake, and a refusal on the open screen would name
// them. So each of the two answers in secret, and a hand that may not be taken looks like a no.

import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { deviceText } from "../../../../text/messages/device.ts";
import { buttons, picture, type Script } from "../console/script/cue.ts";
import type { Prompter } from "../console/script/prompter.ts";
import { forfeitCue, handshakeOf, pairCue } from "../console/script/showdown.ts";

const YES = 0;

/** Only a cue that is secret to one player may depend on `secrets`. */
export function* handshakeScript(prompter: Prompter, view: MafiaView, secrets: MafiaView): Script {
  for (let tries = 0; ; tries++) {
    const cue = pairCue(prompter, view);
    const pair = yield tries === 0 ? cue : { ...cue, id: `${cue.id}/${tries}`, say: [] };
    if (pair.length === 0) return void (yield forfeitCue(prompter));
    yield* tryHands(prompter, secrets, `showdown/${tries}/${pair.join("-")}`, pair);
  }
}

/** It comes to its end only if there was no handshake. */
function* tryHands(
  prompter: Prompter,
  secrets: MafiaView,
  id: string,
  pair: readonly Seat[],
): Script {
  const { who, all, language } = prompter;
  const { handshake: text, lap } = deviceText[language];
  yield {
    id: `${id}/begin`,
    time: "dusk",
    title: text.ask({ names: all(pair) }),
    aside: text.how,
    show: { type: "players", seats: pair },
    ask: buttons(lap.begin),
  };
  const moves = handshakeOf(secrets, pair);
  let isAgreed = false;
  for (const [index, seat] of pair.entries()) {
    const name = who(at(pair, 1 - index));
    const [answer]: readonly number[] = yield {
      id: `${id}/answer/${seat}`,
      time: "dusk",
      secretTo: seat,
      title: text.with({ name }),
      aside: moves ? text.ends : text.barred({ name }),
      show: picture("handshake"),
      ask: buttons(isAgreed && moves ? { label: text.yes, moves } : text.yes, text.no),
    };
    isAgreed = answer === YES;
  }
  yield {
    id: `${id}/none`,
    time: "dusk",
    title: text.none,
    aside: text.notBoth,
    show: { type: "players", seats: pair },
    ask: buttons(prompter.text.next),
  };
}
