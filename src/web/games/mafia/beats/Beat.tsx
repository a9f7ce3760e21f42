import type { ComponentChildren, JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import type { MafiaEvent } from "../../../../games/mafia/events.ts";
import { inPack } from "../../../../games/mafia/roles/index.ts";
import type { RoleId } from "../../../../games/mafia/rules.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { Moment, type MomentKind } from "../../../art/Moment.tsx";
import { eventsOf, shownRole } from "../facts.ts";
import { FlipCard } from "../parts/FlipCard.tsx";
import { Tally } from "../parts/Tally.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import "./Beat.css";
import { type Reveal, useReveal } from "./staging.ts";

const LONG_NAME = 12;

interface BeatProps extends ViewProps {
  readonly event: MafiaEvent;
}

/** One public event, told by itself. It draws the page's heading. */
export function Beat({ view, event }: BeatProps): JSX.Element | null {
  const { text: all, names } = useWords(view);
  const text = all.beat;
  const reveal = useReveal(event);
  const isWaiting = reveal === "suspense";
  const count = eventsOf(view.events, "tallied").at(-1);
  const tally = count && <Tally view={view} totals={count.totals} passes={count.passes} />;
  switch (event.type) {
    case "killed":
    case "quiet-night":
      if (isWaiting) return <Telling key="wait" title={text.dawn} lead={<i class="beat-sun" />} />;
      if (event.type === "quiet-night") return <Telling picture="quiet-night" title={text.quiet} />;
      return <Death view={view} reveal={reveal} death={event} fate={text.killed} picture="death" />;
    case "lynched":
    case "spared":
      if (isWaiting && event.by === "verdict") {
        return <Telling key="wait" picture="ballot" title={text.decided} />;
      }
      if (isWaiting) return <Telling key="wait" title={text.counting} below={tally} />;
      if (event.type === "spared") {
        return <Telling picture="no-lynch" title={text.nobody} line={text.spared[event.by]} />;
      }
      return (
        <Death
          view={view}
          reveal={reveal}
          death={event}
          fate={text.lynched[event.by]}
          picture="lynch"
        />
      );
    case "tied": {
      const totals = count?.totals.filter(({ seat }) => event.seats.includes(seat)) ?? [];
      const tied = <Tally view={view} totals={totals} passes={0} />;
      return <Telling picture="tie" title={text.tied} line={text.tiedNext} below={tied} />;
    }
    case "removed":
      return (
        <Death view={view} reveal={reveal} death={event} fate={text.removed} picture="ghost" />
      );
    case "showdown-began": {
      const line = text.showdown({ mafia: event.mafia, side: names.sides.mafia });
      return <Telling picture="handshake" title={all.titles.showdown} line={line} />;
    }
    case "shook":
      return <Handshake view={view} reveal={reveal} seats={event.seats} />;
    default:
      return null;
  }
}

interface TellingProps {
  readonly title: ComponentChildren;
  readonly line?: string | undefined;
  readonly picture?: MomentKind | undefined;
  readonly lead?: ComponentChildren;
  readonly below?: ComponentChildren;
}

function Telling({ title, line, picture, lead, below }: TellingProps): JSX.Element {
  return (
    <div class={`beat ${below ? "beat-pair" : ""}`}>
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

interface DeathProps extends ViewProps {
  readonly reveal: Reveal;
  readonly death: { readonly seat: Seat; readonly role?: RoleId };
  readonly fate: string;
  readonly picture: MomentKind;
}

function Death({ view, reveal, death, fate, picture }: DeathProps): JSX.Element {
  const { text, who } = useWords(view);
  const { seat, role } = death;
  const title = (
    <>
      <bdi class={`beat-name ${who(seat).length > LONG_NAME ? "long" : ""}`}>{who(seat)}</bdi>{" "}
      <span class="beat-fate">{fate}</span>
    </>
  );
  const lead = (
    <span class="beat-fallen">
      <Emblem index={seat} />
      <Moment kind={picture} />
    </span>
  );
  const card = (
    <figure class="beat-card">
      <FlipCard rules={view.rules} role={reveal === "card" ? role : undefined} />
      {!role && <figcaption>{text.beat.hidden}</figcaption>}
    </figure>
  );
  const line = seat === view.you ? text.beat.you : undefined;
  return <Telling lead={lead} title={title} line={line} below={card} />;
}

interface HandshakeProps extends ViewProps {
  readonly reveal: Reveal;
  readonly seats: readonly Seat[];
}

function Handshake({ view, reveal, seats }: HandshakeProps): JSX.Element {
  const { text, who } = useWords(view);
  const roleOf = (seat: Seat): RoleId | undefined => {
    const player = view.players[seat];
    return player && shownRole(player);
  };
  // An innocent card turns first, so that everything hangs on the second.
  const first = seats.find((seat) => !inPack(roleOf(seat)));
  const isTurned = (seat: Seat): boolean =>
    reveal === "card" || (reveal === "news" && seat === first);
  return (
    <div class="beat">
      <h1>{text.beat.shook}</h1>
      <div class="beat-hands">
        {seats.map((seat) => (
          <figure key={seat}>
            <FlipCard rules={view.rules} role={isTurned(seat) ? roleOf(seat) : undefined} />
            <figcaption>
              <bdi>{who(seat)}</bdi>
            </figcaption>
          </figure>
        ))}
        <Moment kind="handshake" class="beat-clasp" />
      </div>
    </div>
  );
}
