import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { accusableIn } from "../../../../games/mafia/day/preview.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { eventsOf, since } from "../../../../games/mafia/reading.ts";
import { mafiaTalkText } from "../../../../text/messages/mafia-talk.ts";
import { useText } from "../../../ui/language.ts";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import { isTogether } from "../facts.ts";
import { ownPlayer } from "../moves.ts";
import type { StepProps, TableProps } from "../props.ts";
import { useWords } from "../words.ts";
import { seatedToken } from "./tokens.tsx";

/** Whether the day's talk comes with a row of everyone's names, which stands for the table. */
export function offersNames(view: MafiaView, room: TableProps["room"]): boolean {
  const isTalking = view.phase === "discuss" || (view.phase === "speech" && Boolean(view.speakers));
  return isTalking && ownPlayer(view)?.alive === true && !isTogether(view, room);
}

/** C27: everyone else who lives, each a tap away from being accused. */
export function Accuse({ view, play }: StepProps): JSX.Element | null {
  const text = useText(mafiaTalkText);
  const words = useWords(view);
  const [isBusy, setBusy] = useState(false);
  const { you: seat, accusationsLeft: left } = view;
  if (seat === null) return null;
  const made = eventsOf(since(view, "night-fell"), "accused");
  const accused = made.findLast((event) => event.seat === seat)?.target;
  const accuse = (target: Seat): void => {
    // There are only three a day, and a double tap must not spend two.
    if (isBusy || left === 0 || target === accused) return;
    setBusy(true);
    void play({ seat, type: "accuse", target }).then(() => setBusy(false));
  };
  return (
    <fieldset class="talk-names">
      <legend>{left > 0 ? text.pick({ left }) : text.spent}</legend>
      <div>
        {accusableIn(view).map((target) => (
          <button
            key={target}
            type="button"
            class="talk-name"
            data-seat={target}
            // Not `disabled`, which would drop the focus at the third accusation.
            aria-disabled={left === 0}
            aria-pressed={target === accused}
            onClick={() => accuse(target)}
          >
            <span class="sr-only">{text.accuse} </span>
            <PlayerToken {...seatedToken(view, target, words)} layout="column" />
          </button>
        ))}
      </div>
    </fieldset>
  );
}
