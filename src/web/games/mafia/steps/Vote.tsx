import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LONGEST_TEXT } from "../../../../engine/fields.ts";
import type { Seat } from "../../../../engine/game.ts";
import { runningCount } from "../../../../games/mafia/day/preview.ts";
import { numberIn } from "../../../../text/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form } from "../../../ui/Form.tsx";
import { type Pickable, PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { SeatEmblem } from "../../../ui/SeatEmblem.tsx";
import { TextField } from "../../../ui/TextField.tsx";
import { votersFor } from "../ballot.ts";
import { moveOf, ownPlayer, withText } from "../moves.ts";
import { knownToken } from "../parts/tokens.tsx";
import type { StepProps } from "../props.ts";
import { useWords } from "../words.ts";
import { questionOf } from "./hint.ts";
import type { Draft } from "./Speech.tsx";

/** The ballot paper. A secret or sealed vote leaves no mark here: the strip remembers it. */
export function Vote({ view, play, draft }: StepProps & { readonly draft: Draft }): JSX.Element {
  const words = useWords(view);
  const text = words.text.vote;
  const { ballot } = view.rules;
  const isOpen = ballot === "open";
  const own = ownPlayer(view)?.vote;
  const { totals, votes } = runningCount(view);
  const candidate = ({ seat, votes: count }: (typeof totals)[number]): Pickable => {
    const token = knownToken(view, seat, words);
    const voters = votersFor(votes, seat);
    const counted = voters.length > 0 && {
      badge: numberIn(words.language, count),
      badgeLabel: `${text.votes({ count })} ${text.from({ names: words.all(voters) })}`,
    };
    const note = isOpen ? (
      <span class="mafia-voters">
        {voters.map((voter) => (
          <SeatEmblem key={voter} index={voter} />
        ))}
        {voters.length === 0 && token.note}
      </span>
    ) : (
      token.note
    );
    const isNoteBlank = isOpen && voters.length === 0 && !token.note;
    return { ...token, ...counted, note, isNoteBlank, disabled: !moveOf(view, "vote", seat) };
  };
  const vote = async (target: Seat | null | undefined): Promise<void> => {
    const move = target === null ? moveOf(view, "pass") : moveOf(view, "vote", target);
    if (!move || target === undefined || (target === own && !draft.typed.trim())) return;
    // A reason is for one name, and must not follow the vote to another.
    if (await play(withText(move, draft.typed))) draft.onType("");
  };
  return (
    <div class="stack mafia-ballot">
      <PlayerPicker
        label={questionOf(view, words)}
        players={totals.map(candidate)}
        picked={isOpen ? (own ?? null) : undefined}
        onPick={vote}
      />
      {isOpen ? (
        <Reason view={view} {...draft} onSend={own === undefined ? null : () => vote(own)} />
      ) : (
        <p class="mafia-aside">{text[ballot]}</p>
      )}
    </div>
  );
}

interface ReasonProps extends Draft, Pick<StepProps, "view"> {
  /** Null until there is a vote for the words to go with. They then go with the first. */
  readonly onSend: (() => void) | null;
}

/** C27: folded away, since most tables give their reasons aloud. */
function Reason({ view, typed, onType, onSend }: ReasonProps): JSX.Element {
  const text = useWords(view).text.vote;
  const [isOpen, setOpen] = useState(false);
  if (!isOpen) {
    return (
      <Button kind="quiet" small class="mafia-log" onClick={() => setOpen(true)}>
        {text.reason}
      </Button>
    );
  }
  return (
    <Form onSubmit={() => onSend?.()}>
      <TextField
        label={text.why}
        maxLength={LONGEST_TEXT}
        enterkeyhint="send"
        value={typed}
        onChange={onType}
      />
      {onSend && (
        <Button type="submit" small>
          {text.send}
        </Button>
      )}
    </Form>
  );
}
