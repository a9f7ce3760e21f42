// The two shapes that a beat takes: a piece of news, and what has become of one player.

import type { ComponentChildren, JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import type { MafiaEvent } from "../../../../games/mafia/events.ts";
import type { RoleId } from "../../../../games/mafia/rules.ts";
import { Moment, type MomentKind } from "../../../art/Moment.tsx";
import { SeatEmblem } from "../../../ui/SeatEmblem.tsx";
import { FlipCard } from "../parts/FlipCard.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import type { Reveal } from "./staging.ts";

const LONG_NAME = 12;

export interface Staged<Event extends MafiaEvent> extends ViewProps {
  readonly event: Event;
  readonly reveal: Reveal;
  /** The viewer plays with bots alone, and so need not keep quiet. */
  readonly isAlone?: boolean | undefined;
}

interface TellingProps {
  readonly title: ComponentChildren;
  readonly line?: string | undefined;
  readonly picture?: MomentKind | undefined;
  readonly lead?: ComponentChildren;
  readonly below?: ComponentChildren;
  /** What is below needs a television's whole width. */
  readonly wide?: boolean | undefined;
}

export function Telling({ title, line, picture, lead, below, wide }: TellingProps): JSX.Element {
  return (
    <div class={`beat ${below ? "beat-pair" : ""} ${wide ? "wide" : ""}`}>
      <div class="beat-words">
        {lead}
        {picture && <Moment kind={picture} class="beat-picture" />}
        <h1>{title}</h1>
        {line && <p>{line}</p>}
      </div>
      {below}
    </div>
  );
}

interface FateProps extends ViewProps {
  readonly seat: Seat;
  /** What follows their name. */
  readonly fate: string;
  readonly picture: MomentKind;
  readonly line?: string | undefined;
  /** Their emblem topples. */
  readonly falls?: boolean | undefined;
  readonly below?: ComponentChildren;
}

export function Fate({ view, seat, fate, picture, line, falls, below }: FateProps): JSX.Element {
  const name = useWords(view).who(seat);
  const title = (
    <>
      <bdi class={`beat-name ${name.length > LONG_NAME ? "long" : ""}`}>{name}</bdi>{" "}
      <span class={`beat-fate ${falls ? "fallen" : ""}`}>{fate}</span>
    </>
  );
  const lead = (
    <span class={`beat-player ${falls ? "fallen" : ""}`}>
      <SeatEmblem index={seat} />
      <Moment kind={picture} theme={view.rules.theme} />
    </span>
  );
  return <Telling lead={lead} title={title} line={line} below={below} />;
}

interface BeatCardProps extends ViewProps {
  /** Missing for a card that the rules keep hidden. */
  readonly role: RoleId | undefined;
  readonly isTurned: boolean;
}

export function BeatCard({ view, role, isTurned }: BeatCardProps): JSX.Element {
  const { text } = useWords(view);
  return (
    <figure class="beat-card">
      <FlipCard rules={view.rules} role={isTurned ? role : undefined} />
      {!role && <figcaption>{text.beat.hidden}</figcaption>}
    </figure>
  );
}
