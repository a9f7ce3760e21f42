import type { JSX } from "preact";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { hasPower, inPack } from "../../../games/mafia/roles/index.ts";
import { rolesIn } from "../../../games/mafia/rules.ts";
import { say } from "../../../text/message.ts";
import { mafiaEventsText } from "../../../text/messages/mafia-events.ts";
import { Moment } from "../../art/Moment.tsx";
import { RoleArt } from "../../art/RoleArt.tsx";
import { PlayerToken } from "../../ui/PlayerToken.tsx";
import { eventsOf, seatsWhere } from "./facts.ts";
import { plainToken } from "./parts/tokens.tsx";
import type { ViewProps } from "./props.ts";
import "./Result.css";
import { useWords } from "./words.ts";

/** Who won and why, and who everyone really was. It draws the page's heading. */
export function Result({ view }: ViewProps): JSX.Element | null {
  const { text, names, language } = useWords(view);
  const ended = eventsOf(view.events, "ended").at(-1);
  if (!ended || !view.result) return null;
  const { side, winners } = view.result;
  const player = (seat: Seat): JSX.Element => (
    <li key={seat}>
      <PlayerToken {...plainToken(view, seat)} out={!at(view.players, seat).alive} size="small" />
    </li>
  );
  return (
    <div class="mafia-result">
      <div class="mafia-verdict">
        <Moment kind={`${side}-wins`} />
        <h1>{text.result.victory({ side: names.sides[side] })}</h1>
        <p>{say(mafiaEventsText[language].causes[ended.cause], names.sides)}</p>
        {view.you !== null && (
          <p class="mafia-own-result">
            {winners.includes(view.you) ? text.result.won : text.result.lost}
          </p>
        )}
      </div>
      <div class="mafia-cast">
        {rolesIn(view.deck).map((role) => {
          const seats = seatsWhere(view, (it) => it.role === role);
          const hasWon = seats.some((seat) => winners.includes(seat));
          // The pack and the plain players are many, and each need a row of their own.
          const isFew = hasPower(role) && !inPack(role);
          return (
            <section
              key={role}
              class={`panel ${hasWon ? "won" : ""} ${isFew ? "few" : ""}`}
              data-role={role}
            >
              <RoleArt theme={view.rules.theme} role={role} />
              <h2>
                {seats.length === 1 ? names[role].title : names[role].many}{" "}
                {hasWon && <span class="eyebrow">{text.result.winner}</span>}
              </h2>
              <ul class="row">{seats.map(player)}</ul>
            </section>
          );
        })}
      </div>
    </div>
  );
}
