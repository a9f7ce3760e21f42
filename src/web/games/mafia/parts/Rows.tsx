import type { JSX } from "preact";
import { mafiaText } from "../../../../text/messages/mafia.ts";
import type { Arrow } from "../../../ui/Circle.tsx";
import { useText } from "../../../ui/language.ts";
import { PlayerToken, type Token } from "../../../ui/PlayerToken.tsx";
import "./Rows.css";

const MOST_ROWS = 10;
const LEAST_COLUMNS = 3;

interface RowsProps {
  readonly players: readonly Token[];
  readonly arrows: readonly Arrow[];
}

/** A crowd on the television: in rows, where every name has space, with whom each points at. */
export function Rows({ players, arrows }: RowsProps): JSX.Element {
  const pointing = (player: Token): Token => {
    const to = arrows.find(({ from }) => from === player.seat)?.to;
    const target = players.find(({ seat }) => seat === to);
    if (!target) return player;
    const note = (
      <b class="mafia-target">
        → <bdi>{target.name}</bdi>
      </b>
    );
    return { ...player, badge: null, note };
  };
  const { title } = useText(mafiaText).screens.players;
  const columns = Math.max(LEAST_COLUMNS, Math.ceil(players.length / MOST_ROWS));
  return (
    <ul class="mafia-rows panel" style={{ "--columns": columns }} aria-label={title}>
      {players.map((player) => (
        <li key={player.seat}>
          <PlayerToken {...pointing(player)} />
        </li>
      ))}
    </ul>
  );
}
