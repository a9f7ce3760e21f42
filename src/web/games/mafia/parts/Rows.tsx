import type { JSX } from "preact";
import { mafiaScreens } from "../../../../text/mafia/screens/index.ts";
import { useText } from "../../../look/language.ts";
import { PlayerToken, type Token } from "../../../look/PlayerToken.tsx";
import "./Rows.css";

const MOST_ROWS = 10;
const LEAST_COLUMNS = 3;

/** A crowd on the television: in rows, where every name has room. */
export function Rows({ players }: { readonly players: readonly Token[] }): JSX.Element {
  const { title } = useText(mafiaScreens).players;
  const columns = Math.max(LEAST_COLUMNS, Math.ceil(players.length / MOST_ROWS));
  return (
    <ul class="mafia-rows panel" style={{ "--columns": columns }} aria-label={title}>
      {players.map((player) => (
        <li key={player.seat}>
          <PlayerToken {...player} />
        </li>
      ))}
    </ul>
  );
}
