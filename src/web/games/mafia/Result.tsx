import type { JSX } from "preact";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { seatsWhere } from "../../../games/mafia/reading.ts";
import { ROLE_IDS } from "../../../games/mafia/rules.ts";
import { causeOf, victoryOf } from "../../../text/mafia/events.ts";
import { Moment } from "../../art/Moment.tsx";
import { RoleArt } from "../../art/RoleArt.tsx";
import { PlayerToken } from "../../ui/PlayerToken.tsx";
import { markOf, plainToken } from "./parts/tokens.tsx";
import type { ViewProps } from "./props.ts";
import "./Result.css";
import { VICTORY_PICTURES } from "./story/chapters.ts";
import { useWords } from "./words.ts";

/** More roles than this fit a television only in smaller tiles. */
const MOST_UNCROWDED = 6;
/** More than this fit only without their portraits. */
const MOST_WITH_PORTRAITS = 20;
/** More players of one role than this fit only in smaller type. */
const MOST_IN_A_TILE = 8;

/** Who won and why, and who everyone really was. It draws the page's heading. */
export function Result({ view }: ViewProps): JSX.Element | null {
  const { text, names, language } = useWords(view);
  if (!view.result) return null;
  const { theme } = view.rules;
  const { side, winners } = view.result;
  // By the roles that players ended with, which need not be those dealt (C11).
  const cast = ROLE_IDS.map((role) => ({
    role,
    seats: seatsWhere(view, (player) => player.role === role),
  })).filter(({ seats }) => seats.length > 0);
  const won = <span class="eyebrow">{text.result.winner}</span>;
  const player = (seat: Seat, isOwnWin: boolean): JSX.Element => {
    const { alive, lover } = at(view.players, seat);
    return (
      <li key={seat}>
        <PlayerToken
          {...plainToken(view, seat)}
          out={!alive}
          mark={lover && markOf("heart", text.players.lover)}
          note={isOwnWin && won}
          size="small"
        />
      </li>
    );
  };
  return (
    <div class={`mafia-result ${cast.length > MOST_UNCROWDED ? "many" : ""}`}>
      <div class="mafia-verdict">
        <Moment kind={VICTORY_PICTURES[side]} theme={theme} />
        <h1>{victoryOf(language, view)}</h1>
        <p>{causeOf(language, view)}</p>
        {view.you !== null && (
          <p class="mafia-own-result">
            {winners.includes(view.you) ? text.result.won : text.result.lost}
          </p>
        )}
      </div>
      <div class={`mafia-cast ${cast.length > MOST_WITH_PORTRAITS ? "bare" : ""}`}>
        {cast.map(({ role, seats }) => {
          // A lover may win or lose apart from the others who hold the same role (C24).
          const haveAllWon = seats.every((seat) => winners.includes(seat));
          const isFew = seats.length === 1;
          return (
            <section
              key={role}
              class={`panel ${haveAllWon ? "won" : ""} ${isFew ? "few" : ""}`}
              data-role={role}
            >
              <RoleArt theme={theme} role={role} />
              <h2>
                {seats.length === 1 ? names[role].title : names[role].many} {haveAllWon && won}
              </h2>
              <ul class={`row ${seats.length > MOST_IN_A_TILE ? "crowded" : ""}`}>
                {seats.map((seat) => player(seat, !haveAllWon && winners.includes(seat)))}
              </ul>
            </section>
          );
        })}
      </div>
    </div>
  );
}
