import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../../../../client/connection.ts";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import { isPick, type SeatMove, targetOf } from "../../../../games/mafia/moves.ts";
import { pickFrom } from "../../../../games/mafia/night/picks.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { actWords, pickSentence } from "../../../../text/mafia/acts.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { attempt } from "../../../ui/attempt.ts";
import { Button } from "../../../ui/Button.tsx";
import { CommandButton } from "../../../ui/CommandButton.tsx";
import { useText } from "../../../ui/language.ts";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { Confirm, Sheet } from "../../../ui/Sheet.tsx";
import { plainToken } from "../parts/tokens.tsx";
import { useWords, type Words } from "../words.ts";

export interface SheetProps {
  readonly connection: Connection;
  readonly view: MafiaView;
  readonly onClose: () => void;
}

/** The moves that can show neither a death nor a card, and so are made without asking. */
const HARMLESS: readonly SeatMove["type"][] = [
  "ready",
  "nominate",
  "defend",
  "done",
  "open",
  "bequeath",
];

/** Any move of one seat's, by the view's list. */
export function SeatSheet(
  props: SheetProps & { readonly seat: Seat; readonly onBack: () => void },
): JSX.Element {
  const { connection, view, seat, onBack, onClose } = props;
  const { players: text, cannotHide } = useText(mafiaConsoleText);
  const words = useWords(view);
  const name = words.who(seat);
  const [asked, ask] = useState<SeatMove | null>(null);
  const moves = view.moves.filter((move): move is SeatMove & typeof move => move.seat === seat);
  const labels = [...new Set(moves.map((move) => labelOf(words, move)))];
  function play(move: SeatMove): void {
    onBack();
    void attempt(() => connection.play(move));
  }
  return (
    <Sheet title={name} onClose={onBack}>
      {labels.map((label) => (
        <Moves
          key={label}
          view={view}
          label={label}
          moves={moves.filter((move) => labelOf(words, move) === label)}
          onChoose={(move) => (HARMLESS.includes(move.type) ? play : ask)(move)}
        />
      ))}
      {labels.length === 0 && <p>{text.noMoves}</p>}
      {at(view.players, seat).alive && (
        <CommandButton
          kind="quiet"
          label={text.remove}
          ask={[text.removeAsk({ name }), cannotHide]}
          work={() => connection.play({ type: "remove", target: seat })}
          onDone={onClose}
        />
      )}
      {asked && (
        <Confirm
          title={sentenceOf(words, asked)}
          confirm={text.play}
          onConfirm={() => play(asked)}
          onClose={() => ask(null)}
        >
          <p>{asked.type === "show" ? text.showsAll : text.mayKill}</p>
        </Confirm>
      )}
    </Sheet>
  );
}

function labelOf({ language }: Words, move: SeatMove): string {
  const text = mafiaConsoleText[language].players;
  if (!isPick(move)) return text.moves[move.type];
  const { ask } = actWords(language, move.type);
  return move.save ? text.alsoSaves({ ask }) : ask;
}

function sentenceOf(words: Words, move: SeatMove): string {
  const { language, who } = words;
  const pick = isPick(move) && pickFrom(move, "midnight");
  if (pick) return pickSentence(language, words, pick);
  const target = targetOf(move);
  return mafiaConsoleText[language].players.move({
    name: who(move.seat),
    does: labelOf(words, move).replace(/^./u, (first) => first.toLowerCase()),
    target: target === null ? "" : who(target),
  });
}

function aimsOf(move: SeatMove): Seat[] {
  return [targetOf(move), isPick(move) ? move.second : null].filter(
    (seat) => typeof seat === "number",
  );
}

interface MovesProps {
  readonly view: MafiaView;
  readonly label: string;
  /** They differ only in whom they are aimed at. */
  readonly moves: readonly SeatMove[];
  readonly onChoose: (move: SeatMove) => void;
}

function Moves({ view, label, moves, onChoose }: MovesProps): JSX.Element {
  const [first, setFirst] = useState<Seat | null>(null);
  const targets = [...new Set(moves.flatMap(aimsOf))];
  if (targets.length === 0) return <Button onClick={() => onChoose(at(moves, 0))}>{label}</Button>;
  function tap(seat: Seat): void {
    const tapped = [first, seat];
    const move = moves.find((each) => aimsOf(each).every((aim) => tapped.includes(aim)));
    // A power that names two waits for its second name.
    setFirst(move || seat === first ? null : seat);
    if (move) onChoose(move);
  }
  return (
    <section class="stack">
      <h3 class="eyebrow">{label}</h3>
      <PlayerPicker
        label={label}
        players={targets.map((target) => plainToken(view, target))}
        picked={first ?? undefined}
        onPick={tap}
      />
    </section>
  );
}
