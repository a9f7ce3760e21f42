import type { JSX } from "preact";
import { appText } from "../../text/messages/app.ts";
import { useText } from "../ui/language.ts";
import { PlayerToken, type Token } from "../ui/PlayerToken.tsx";

interface CrowdProps {
  readonly players: readonly Token[];
  readonly onPick: ((seat: number) => void) | undefined;
}

/** A large party, as a guest list. */
export function Crowd({ players, onPick }: CrowdProps): JSX.Element {
  const text = useText(appText).lobby;
  return (
    <>
      <h2 class="centred">
        {players.length} {text.players({ count: players.length })}
      </h2>
      <ul class="lobby-crowd">
        {players.map((player) => (
          <li key={player.seat}>
            <button type="button" disabled={!onPick} onClick={() => onPick?.(player.seat)}>
              <PlayerToken {...player} size="small" />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
