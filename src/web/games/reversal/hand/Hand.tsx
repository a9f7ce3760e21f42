import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TableView } from "../../../../games/reversal/types.ts";
import { Button } from "../../../ui/Button.tsx";
import { CardFace } from "../CardFace.tsx";
import type { PlayProps } from "../props.ts";
import { useWords } from "../words.ts";
import { DiscardButton } from "./DiscardButton.tsx";
import "./Hand.css";
import { heldCards } from "./held.ts";
import { PickSheet } from "./PickSheet.tsx";
import { PlaySheet } from "./PlaySheet.tsx";
import { SelfDestruct } from "./SelfDestruct.tsx";
import type { Draft } from "./useDraft.ts";

interface HandProps extends PlayProps {
  readonly table: TableView;
  readonly draft: Draft;
}

/** The viewer's cards and every move that they can make. Any card can be read at any time. */
export function Hand({ view, play, table, draft }: HandProps): JSX.Element {
  const words = useWords(view);
  const { opened } = draft;
  const cards = heldCards(view, table, words);
  const asked = table.awaited === view.you && table.wait?.type !== "turn" ? table.wait : null;
  const asking = draft.isPutOff ? null : asked;
  const held = cards.find(({ key, card }) =>
    asking ? asking.type === "called" && card === asking.card : key === opened,
  );
  // A card that is called or exchanged away while it is being read must not open if it comes back.
  useEffect(() => {
    if (opened && !cards.some(({ key }) => key === opened)) draft.change({ opened: null });
  });
  const sheet = { view, play, table, draft, onClose: () => draft.reset({ isPutOff: true }) };
  return (
    <div class={`rev-tray ${view.moves.some(({ type }) => type === "play") ? "lit" : ""}`}>
      <ul class="rev-hand" aria-label={words.text.hand.label}>
        {cards.map(({ key, card, truth, cursed, dead }) => {
          const isPlayable = view.moves.some((move) => move.type === "play" && move.card === card);
          return (
            <li key={key}>
              <button
                type="button"
                class={`rev-card-button ${isPlayable && !cursed ? "playable" : ""}`}
                data-card={card}
                aria-haspopup="dialog"
                onClick={() => draft.change({ opened: key })}
              >
                <CardFace card={card} truth={truth} cursed={cursed} dead={dead} />
              </button>
            </li>
          );
        })}
      </ul>
      <div class="rev-tools">
        <DiscardButton table={table} />
        {asked ? (
          <Button small kind="primary" onClick={() => draft.reset({})}>
            {words.text.play.answer}
          </Button>
        ) : (
          <SelfDestruct view={view} play={play} />
        )}
      </div>
      {held && <PlaySheet key={held.key} held={held} {...sheet} />}
      {asking?.type === "pick" && <PickSheet target={asking.target} {...sheet} />}
    </div>
  );
}
