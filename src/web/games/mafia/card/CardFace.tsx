import type { JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import { guideTo } from "../../../../text/mafia/cards.ts";
import { mafiaText } from "../../../../text/messages/mafia.ts";
import { RoleArt } from "../../../art/RoleArt.tsx";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import { eventsOf } from "../facts.ts";
import { knownToken, plainToken } from "../parts/tokens.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import "./CardFace.css";
import { adviceOf } from "./advice.ts";

interface CardFaceProps extends ViewProps {
  readonly missed?: Seat | undefined;
  /** One device goes round once, and does not wait for the mafia to agree. */
  readonly isOneLap?: boolean | undefined;
}

/**
 * A player's role and all that goes with it. Draw it only inside a `HeldCard` or behind a cover.
 */
export function CardFace({ view, missed, isOneLap = false }: CardFaceProps): JSX.Element | null {
  const words = useWords(view);
  const { language, names } = words;
  const text = mafiaText[language].card;
  const dealt = eventsOf(view.events, "dealt").find(({ seat }) => seat === view.you);
  if (!dealt) return null;
  const { role, partners } = dealt;
  const { does, wins } = guideTo(language, view.rules, role);
  const advice = adviceOf(view, words, partners, missed, isOneLap);
  return (
    <>
      <div class="card-portrait">
        <RoleArt theme={view.rules.theme} role={role} />
      </div>
      <h2 class="card-title">{names[role].title}</h2>
      <div class="card-advice" role="status">
        {advice.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {partners.length > 0 && (
        <ul class="card-people" aria-label={text.partners}>
          <li class="eyebrow" aria-hidden="true">
            {text.partners}
          </li>
          {partners.map((seat) => (
            <li key={seat}>
              <PlayerToken {...knownToken(view, seat, words)} note={null} size="small" />
            </li>
          ))}
        </ul>
      )}
      {view.findings.length > 0 && (
        <ul class="card-people" aria-label={text.findings}>
          <li class="eyebrow" aria-hidden="true">
            {text.findings}
          </li>
          {view.findings.toReversed().map((found) => (
            <li key={found.round}>
              <PlayerToken
                {...plainToken(view, found.target)}
                size="small"
                note={
                  <b class={`mafia-side-${found.side}`}>
                    {found.role
                      ? names[found.role].title
                      : text.withSide({ side: names.sides[found.side] })}
                  </b>
                }
              />
            </li>
          ))}
        </ul>
      )}
      <p>{does}</p>
      <p class="card-note">
        <b class="eyebrow">{text.wins}</b> {wins}
      </p>
    </>
  );
}
