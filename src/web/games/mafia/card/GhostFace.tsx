import type { JSX } from "preact";
import type { NightPick } from "../../../../games/mafia/events.ts";
import { isFinal } from "../../../../games/mafia/night/picks.ts";
import { situationOf } from "../../../../games/mafia/night/preview.ts";
import { rolesIn } from "../../../../games/mafia/rules.ts";
import { guideTo } from "../../../../text/mafia/cards.ts";
import { sentenceOf } from "../../../../text/mafia/events.ts";
import { mafiaText } from "../../../../text/messages/mafia.ts";
import { RoleArt } from "../../../art/RoleArt.tsx";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import { eventsOf, seatsWhere } from "../facts.ts";
import { ownPlayer } from "../moves.ts";
import { knownToken } from "../parts/tokens.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import "./CardFace.css";

/** M18: every role, and every pick and finding so far, the latest night first. */
export function GhostFace({ view }: ViewProps): JSX.Element {
  const words = useWords(view);
  const { language, names, who } = words;
  const text = mafiaText[language].card;
  const own = ownPlayer(view)?.role;
  const night = situationOf(view);
  const told = (round: number, picks: readonly NightPick[]): string[] =>
    picks
      .toSorted((a, b) => Number(a.act === "suspect") - Number(b.act === "suspect"))
      .map((pick) => {
        const found = view.findings.find((it) => it.round === round && it.seat === pick.seat);
        const hasLearnt = found && isFinal(night, pick);
        return sentenceOf(
          language,
          view,
          hasLearnt ? { type: "found", ...found } : { type: "picked", round, ...pick },
        );
      });
  return (
    <>
      {rolesIn(view.deck).map((role) => (
        <div key={role} class="card-role">
          <RoleArt theme={view.rules.theme} role={role} />
          <ul class="card-people" aria-label={names[role].title}>
            <li class="eyebrow" aria-hidden="true">
              {names[role].title}
            </li>
            {seatsWhere(view, (player) => player.role === role).map((seat) => {
              const pick = view.players[seat]?.pick;
              const note = pick !== undefined && text.ghost.picks({ name: who(pick) });
              return (
                <li key={seat}>
                  <PlayerToken {...knownToken(view, seat, words)} note={note} size="small" />
                </li>
              );
            })}
          </ul>
        </div>
      ))}
      {own && (
        <p class="card-note">
          <b class="eyebrow">{text.wins}</b> {guideTo(language, view.rules, own).wins}
        </p>
      )}
      {eventsOf(view.events, "night-told")
        .reverse()
        .map(({ round, picks }) => (
          <p key={round} class="card-night">
            <b class="eyebrow">{words.text.night({ round })}</b>
            {told(round, picks).map((line) => (
              <span key={line}> {line}</span>
            ))}
          </p>
        ))}
    </>
  );
}
