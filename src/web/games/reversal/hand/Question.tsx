import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { at } from "../../../../engine/plain.ts";
import { type Card, isOrdinary } from "../../../../games/reversal/cards.ts";
import { isTruthAt, partnerAt, sideAt } from "../../../../games/reversal/preview.ts";
import type { Choice, Play, TableView } from "../../../../games/reversal/types.ts";
import { Button } from "../../../ui/Button.tsx";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import type { ViewProps } from "../props.ts";
import { SideMark } from "../table/SideMark.tsx";
import { useWords } from "../words.ts";
import { CardPicker } from "./CardPicker.tsx";
import { optionsFor } from "./choices.ts";
import { heldCards } from "./held.ts";

interface QuestionProps extends ViewProps {
  readonly table: TableView;
  readonly choice: Choice;
  readonly plays: readonly Play[];
  readonly onAnswer: (value: Play[Choice]) => void;
}

/** One of a card's choices, with every answer that the legal moves allow. */
export function Question(props: QuestionProps): JSX.Element {
  const { view, choice } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here has gone, and a keyboard must carry on from the question.
  useEffect(() => heading.current?.focus({ preventScroll: true }), [choice]);
  return (
    <div class="stack rev-question">
      <h3 ref={heading} tabIndex={-1}>
        {useWords(view).text.play[choice]}
      </h3>
      <Answers {...props} />
    </div>
  );
}

function Answers({ view, table, choice, plays, onAnswer }: QuestionProps): JSX.Element {
  const words = useWords(view);
  const { text } = words;
  const label = text.play[choice];
  if (choice === "target") {
    const players = optionsFor(plays, choice).map((seat) => ({
      seat,
      name: at(view.players, seat).name,
      note: (
        <>
          <SideMark side={sideAt(table, seat)} of="one" />
          {seat === partnerAt(table, view.you) && ` · ${text.table.partner}`}
        </>
      ),
    }));
    return <PlayerPicker label={label} players={players} onPick={onAnswer} />;
  }
  const options = optionsFor(plays, choice);
  if (choice === "give") {
    const held = heldCards(view, table, words);
    const cards = options.flatMap((card) => held.find((each) => each.card === card) ?? []);
    return <CardPicker label={label} cards={cards} onPick={onAnswer} />;
  }
  const isLaid = (card: Card): boolean => table.zone.includes(card);
  const group = (title: string, belongs: (card: Card) => boolean): JSX.Element | false => {
    const cards = options.filter(belongs).map((card) => ({ card, truth: isTruthAt(table, card) }));
    return (
      cards.length > 0 && (
        <>
          <p class="eyebrow">{title}</p>
          <CardPicker label={title} cards={cards} onPick={onAnswer} />
        </>
      )
    );
  };
  return (
    <>
      {group(text.play.fromZone, isLaid)}
      {group(
        choice === "take" ? text.play.fromDiscard : text.play.truths,
        (card) => isTruthAt(table, card) && !isLaid(card),
      )}
      {choice === "take" && (
        <Button onClick={() => onAnswer(undefined)}>{text.play.takeNothing}</Button>
      )}
      {group(text.play.specials, (card) => !isOrdinary(card))}
      {group(text.play.others, (card) => isOrdinary(card) && !isTruthAt(table, card))}
    </>
  );
}
