import type { JSX } from "preact";
import type { NightPick } from "../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { eventsOf, seatsWhere } from "../../../../games/mafia/reading.ts";
import { ROLE_IDS } from "../../../../games/mafia/rules.ts";
import type { Language } from "../../../../text/language.ts";
import { guideTo } from "../../../../text/mafia/cards.ts";
import { sentenceOf } from "../../../../text/mafia/events.ts";
import { mafiaNightText } from "../../../../text/messages/mafia-night.ts";
import { RoleArt } from "../../../art/RoleArt.tsx";
import { ownPlayer } from "../moves.ts";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import "./CardFace.css";
import { People } from "./CardFace.tsx";

/** M18: every role, and every pick and finding so far, the latest night first. */
export function GhostFace({ view }: ViewProps): JSX.Element {
  const words = useWords(view);
  const { language, names } = words;
  const text = mafiaNightText[language].card;
  const own = ownPlayer(view)?.role;
  const holders = ROLE_IDS.map((role) => ({
    role,
    seats: seatsWhere(view, (player) => player.role === role),
  }));
  const ended = eventsOf(view.events, "night-told");
  const isOpen = view.phase === "night" && view.picks.length > 0;
  const nights = [...ended, ...(isOpen ? [{ round: view.round, picks: view.picks }] : [])];
  return (
    <>
      {holders
        .filter(({ seats }) => seats.length > 0)
        .map(({ role, seats }) => (
          <div key={role} class="card-role">
            <RoleArt theme={view.rules.theme} role={role} />
            <People view={view} title={names[role].title} seats={seats} />
          </div>
        ))}
      <People view={view} title={text.lovers} seats={seatsWhere(view, (it) => it.lover === true)} />
      <People
        view={view}
        title={text.charmed}
        seats={seatsWhere(view, (it) => it.charmed === true)}
      />
      {own && (
        <p class="card-note">
          <b class="eyebrow">{text.wins}</b> {guideTo(language, view.rules, own, view.deck).wins}
        </p>
      )}
      {nights.reverse().map(({ round, picks }) => (
        <p key={round} class="card-night">
          <b class="eyebrow">{words.text.night({ round })}</b>
          {nightInWords(language, view, round, picks).map((line) => (
            <span key={line}> {line}</span>
          ))}
        </p>
      ))}
    </>
  );
}

/** Powers, what came of them, and then suspicions: only midnight's, or they would drown the rest. */
function nightInWords(
  language: Language,
  view: MafiaView,
  round: number,
  picks: readonly NightPick[],
): string[] {
  const ofTonight = (told: { readonly round: number }): boolean => told.round === round;
  const picked = picks.map((pick) => ({ type: "picked" as const, round, ...pick }));
  const events = [
    ...picked.filter(({ act }) => act !== "suspect"),
    ...view.findings.filter(ofTonight).map((found) => ({ type: "found" as const, ...found })),
    ...view.clues.filter(ofTonight),
    ...view.changes
      .filter(ofTonight)
      .map(({ seat, role }) => ({ type: "became" as const, seat, role })),
    ...picked.filter(({ act, watch }) => act === "suspect" && watch === undefined),
  ];
  return [...new Set(events.map((event) => sentenceOf(language, view, event)))];
}
