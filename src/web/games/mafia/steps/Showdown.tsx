import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { livingOf } from "../../../../games/mafia/reading.ts";
import { Moment } from "../../../art/Moment.tsx";
import { type Pickable, PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { Confirm } from "../../../ui/Sheet.tsx";
import { forfeitOf } from "../heading.ts";
import { moveOf } from "../moves.ts";
import { knownToken } from "../parts/tokens.tsx";
import type { StepProps, TableProps } from "../props.ts";
import { useWords } from "../words.ts";

/** No name is ever greyed out: the one hand that cannot be taken is a partner's (M20). */
export function Showdown({ view, room, play }: StepProps & TableProps): JSX.Element {
  const words = useWords(view);
  const { who, names } = words;
  const text = words.text.showdown;
  const [target, setTarget] = useState<Seat | null>(null);
  const offerOf = (seat: Seat | null): Seat | undefined =>
    seat === null ? undefined : view.players[seat]?.offer;
  const other = (seat: Seat): Pickable => {
    const token = knownToken(view, seat, words);
    const offer = offerOf(seat);
    if (offer === undefined) return token;
    const hand = offer === view.you ? <b>{text.offersYou}</b> : text.offers({ name: who(offer) });
    const note = (
      <>
        {token.note && <>{token.note} · </>}
        {hand}
      </>
    );
    return { ...token, lit: offer === view.you, note };
  };
  const shake = (seat: Seat): void => {
    const move = moveOf(view, "shake", seat);
    if (move) void play(move);
  };
  const others = livingOf(view).filter((seat) => seat !== view.you);
  const stakes = text.stakes({ town: names.sides.town, mafia: names.sides.mafia });
  const forfeit = forfeitOf(view, room, words);
  return (
    <>
      <PlayerPicker
        label={text.pick}
        players={others.map(other)}
        picked={offerOf(view.you) ?? null}
        onPick={setTarget}
      />
      <p class="mafia-aside">{stakes}</p>
      {forfeit && <p class="mafia-aside">{forfeit}</p>}
      {target !== null && (
        <Confirm
          title={who(target)}
          confirm={(offerOf(target) === view.you ? text.accept : text.offer)({ name: who(target) })}
          onConfirm={() => shake(target)}
          onClose={() => setTarget(null)}
        >
          <Moment kind="handshake" class="mafia-medallion" />
          <p class="centred">{stakes}</p>
        </Confirm>
      )}
    </>
  );
}
