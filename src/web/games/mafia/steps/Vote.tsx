import type { JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { type Pickable, PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { votersFor } from "../facts.ts";
import { moveOf, ownPlayer } from "../moves.ts";
import { knownToken } from "../parts/tokens.tsx";
import type { StepProps } from "../props.ts";
import { useWords } from "../words.ts";

/** The ballot paper. A secret vote leaves no mark here: the card remembers it. */
export function Vote({ view, play }: StepProps): JSX.Element {
  const words = useWords(view);
  const text = words.text.vote;
  const isOpen = view.rules.ballot === "open";
  const own = ownPlayer(view)?.vote;
  const candidate = (seat: Seat): Pickable => {
    const token = knownToken(view, seat, words);
    const voters = votersFor(view, seat);
    const counted = voters.length > 0 && {
      badge: voters.length,
      badgeLabel: `${text.votes({ count: voters.length })} ${text.from({ names: words.all(voters) })}`,
    };
    const note = isOpen ? (
      <span class="mafia-voters">
        {voters.map((voter) => (
          <Emblem key={voter} index={voter} />
        ))}
        {voters.length === 0 && token.note}
      </span>
    ) : (
      token.note
    );
    return { ...token, ...counted, note, disabled: !moveOf(view, "vote", seat) };
  };
  const vote = (seat: Seat): void => {
    const move = moveOf(view, "vote", seat);
    if (move && seat !== own) void play(move);
  };
  return (
    <div class="stack mafia-ballot">
      <PlayerPicker
        label={text.pick}
        players={view.candidates.map(candidate)}
        picked={isOpen ? (own ?? null) : undefined}
        onPick={vote}
      />
      {!isOpen && <p class="mafia-aside">{text.secret}</p>}
    </div>
  );
}
