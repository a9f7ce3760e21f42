import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isPlea, talkToday } from "../../../../games/mafia/bots/hearing.ts";
import { mafiaTalkText } from "../../../../text/messages/mafia-talk.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { isTogether } from "../facts.ts";
import type { StepProps, TableProps } from "../props.ts";
import { useWords } from "../words.ts";
import { offersNames } from "./Accuse.tsx";
import { unansweredOf } from "./remarks.ts";
import { TalkSheet } from "./TalkSheet.tsx";

/** By the thumb, in those steps in which the conversation may be out of sight. */
export function Reply({ view, room, play }: StepProps & TableProps): JSX.Element | null {
  if (isTogether(view, room) || offersNames(view, room)) return null;
  return <Answer view={view} play={play} />;
}

/** Tells a player that they stand accused, with an answer to hand. */
export function Answer({ view, play }: StepProps): JSX.Element | null {
  const text = useText(mafiaTalkText).reply;
  const { who } = useWords(view);
  const [isOpen, setOpen] = useState(false);
  const { you: seat, talkLeft, accusationsLeft } = view;
  if (seat === null || talkLeft + accusationsLeft === 0) return null;
  const accusers = unansweredOf(view);
  const [first] = accusers;
  if (first === undefined) return null;
  const hasPleaded = talkToday(view.events).some((said) => said.seat === seat && isPlea(said));
  const plead = (): void => void play({ seat, type: "report", target: seat, side: "town" });
  return (
    <div class="talk-reply">
      <p>
        <b>{text.accused({ count: accusers.length, name: who(first) })}</b>{" "}
        {talkLeft === 0 && text.hitBack}
      </p>
      {talkLeft > 0 && (
        <Button small onClick={hasPleaded ? () => setOpen(true) : plead}>
          {hasPleaded ? text.claim : text.plead}
        </Button>
      )}
      {isOpen && <TalkSheet view={view} play={play} seat={seat} onClose={() => setOpen(false)} />}
    </div>
  );
}
