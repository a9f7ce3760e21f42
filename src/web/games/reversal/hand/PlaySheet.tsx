import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isFatal } from "../../../../games/reversal/preview.ts";
import type { TableView } from "../../../../games/reversal/types.ts";
import { Button } from "../../../ui/Button.tsx";
import { Confirm, Sheet } from "../../../ui/Sheet.tsx";
import { CardFace } from "../CardFace.tsx";
import type { PlayProps } from "../props.ts";
import { useWords } from "../words.ts";
import { inWords, narrow } from "./choices.ts";
import type { Held } from "./held.ts";
import { Question } from "./Question.tsx";
import type { Draft } from "./useDraft.ts";

interface PlaySheetProps extends PlayProps {
  readonly table: TableView;
  readonly held: Held;
  readonly draft: Draft;
  readonly onClose: () => void;
}

/** A card held up to read and, if it can be played now, its choices one after another. */
export function PlaySheet(props: PlaySheetProps): JSX.Element {
  const { view, play, table, held, draft, onClose } = props;
  const words = useWords(view);
  const { text, cards, terms } = words;
  const [isWarning, setWarning] = useState(false);
  // Answers lapse with the moves that they fitted, as when the target is removed.
  const answers = narrow(view, held.card, draft.answers).plays.length > 0 ? draft.answers : [];
  const { plays, asking } = narrow(view, held.card, answers);
  const isPlayable = plays.length > 0 && !held.cursed;
  const ready = isPlayable && !asking ? plays[0] : undefined;
  const decline = isPlayable && view.moves.find((move) => move.type === "decline");
  const send = (move: Parameters<typeof play>[0]): void => {
    onClose();
    void play(move);
  };

  if (isWarning && ready) {
    return (
      <Confirm
        danger
        title={text.play.fourthTitle}
        confirm={text.play.fourthConfirm}
        onConfirm={() => send(ready)}
        onClose={() => setWarning(false)}
      >
        <p>{text.play.fourthWarning}</p>
      </Confirm>
    );
  }
  const action = (ready || decline || answers.length > 0) && (
    <>
      {ready && (
        <Button
          kind="primary"
          onClick={() => (isFatal(table, ready) ? setWarning(true) : send(ready))}
        >
          {text.play.confirm}
        </Button>
      )}
      {answers.length > 0 ? (
        <Button
          kind="quiet"
          icon="back"
          onClick={() => draft.change({ answers: answers.slice(0, -1) })}
        >
          {text.play.back}
        </Button>
      ) : (
        decline && <Button onClick={() => send(decline)}>{text.play.decline}</Button>
      )}
    </>
  );
  const title = decline
    ? text.status.yourCall({ card: terms.card(held.card) })
    : cards.names[held.card];
  return (
    <Sheet class="rev-sheet" title={title} onClose={onClose} action={action}>
      <div class="rev-held">
        <CardFace card={held.card} truth={held.truth} cursed={held.cursed} dead={held.dead} />
        <div class="stack">
          <p>{held.about}</p>
          {decline && <p class="muted">{text.play.calledHint}</p>}
          {!isPlayable && !held.cursed && !held.dead && <p class="muted">{text.hand.notNow}</p>}
          <p class="rev-chosen" aria-live="polite">
            {answers.map((answer) => inWords(answer, words)).join(" ")}
          </p>
        </div>
      </div>
      {isPlayable && asking && (
        <Question
          view={view}
          table={table}
          choice={asking}
          plays={plays}
          onAnswer={(value) => draft.change({ answers: [...answers, [asking, value]] })}
        />
      )}
    </Sheet>
  );
}
