import type { JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import type { MafiaEvent } from "../../games/mafia/events.ts";
import { consoleText } from "../../text/console/index.ts";
import { ROLE_ORDER } from "../../text/mafia/names/index.ts";
import { Moment, type MomentKind } from "../art/Moment.tsx";
import { RoleArt } from "../art/RoleArt.tsx";
import { Board } from "../games/mafia/parts/Board.tsx";
import { FlipCard } from "../games/mafia/parts/FlipCard.tsx";
import { Tally } from "../games/mafia/parts/Tally.tsx";
import { plainToken } from "../games/mafia/parts/tokens.tsx";
import type { ViewProps } from "../games/mafia/props.ts";
import { useWords } from "../games/mafia/words.ts";
import { useText } from "../look/language.ts";
import { PlayerToken } from "../look/PlayerToken.tsx";
import "./Exhibit.css";
import type { Exhibit as Shown } from "./script/cue.ts";
import { signalledRoles } from "./script/match.ts";

const PICTURES: Partial<Record<MafiaEvent["type"], MomentKind>> = {
  "quiet-night": "quiet-night",
  spared: "no-lynch",
  shook: "handshake",
};

/** What a cue shows besides its words. */
export function Exhibit({ view, exhibit }: ViewProps & { readonly exhibit: Shown }): JSX.Element {
  switch (exhibit.type) {
    case "picture":
      return <Moment kind={exhibit.picture} class="cue-picture" />;
    case "players":
      return <Players view={view} seats={exhibit.seats} />;
    case "totals":
      return <Tally view={view} totals={exhibit.totals} passes={exhibit.passes} />;
    case "finding": {
      if (exhibit.role) return <FlipCard rules={view.rules} role={exhibit.role} />;
      return <Thumb isDown={exhibit.side === "mafia"} />;
    }
    case "shoulders":
      return <Shoulders view={view} seats={exhibit.seats} />;
    case "news": {
      const { event } = exhibit;
      if (event.type !== "killed" && event.type !== "lynched" && event.type !== "removed") {
        return <Moment kind={PICTURES[event.type] ?? "ballot"} class="cue-picture" />;
      }
      return (
        <div class="cue-fallen">
          <PlayerToken {...plainToken(view, event.seat)} out layout="column" size="large" />
          <FlipCard rules={view.rules} role={event.role} />
        </div>
      );
    }
    case "cards":
      return <CardKey view={view} />;
    case "board":
      return <Board view={view} />;
  }
}

function Players({ view, seats }: ViewProps & { readonly seats: readonly Seat[] }): JSX.Element {
  return (
    <ul class="cue-players">
      {seats.map((seat) => (
        <li key={seat}>
          <PlayerToken
            {...plainToken(view, seat)}
            layout="column"
            size={seats.length > 3 ? undefined : "large"}
          />
        </li>
      ))}
    </ul>
  );
}

/** The detective's answer, large enough to show across a table. */
export function Thumb({ isDown }: { readonly isDown: boolean }): JSX.Element {
  return (
    <svg class={`cue-thumb ${isDown ? "down" : ""}`} viewBox="0 0 48 48" aria-hidden="true">
      <circle cx="24" cy="24" r="23" />
      <path d="M11 23h5v13h-5zM18 23c3-2 5-6 5-11 0-2 4.5-2 4.5 2.5 0 2-.5 4.5-1.2 6.5H34c3.5 0 3.5 4 1.5 4.5 1.5 1.2 1 3.3-.8 3.8 1 1.2.3 3-1.4 3.3C33.8 35 32.5 36 31 36H18z" />
    </svg>
  );
}

/** Which playing card stands for which role, and how many there are. */
export function CardKey({ view }: ViewProps): JSX.Element {
  const { text, names } = useWords(view);
  const label = useText(consoleText).cards.meaning;
  return (
    <ul class="cue-cards" aria-label={label}>
      {ROLE_ORDER.filter((role) => view.deck[role] > 0).map((role) => (
        <li key={role}>
          <RoleArt theme={view.rules.theme} role={role} />
          <span>
            <b>
              {text.deck.count(view.deck[role])} {names[role].card}
            </b>{" "}
            <span class="muted">{names[role].title}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

function Shoulders({ view, seats }: ViewProps & { readonly seats: readonly Seat[] }): JSX.Element {
  const text = useText(consoleText).deal;
  const { names } = useWords(view);
  return (
    <div class="stack">
      {signalledRoles(view).map((role, index) => {
        const holders = seats.filter((seat) => at(view.players, seat).role === role);
        return (
          <section key={role} class="panel cue-shoulders" data-role={role}>
            <h2>
              {text.taps(index)} <span class="muted">{names[role].title}</span>
            </h2>
            <div class="row">
              {holders.map((seat) => (
                <PlayerToken key={seat} {...plainToken(view, seat)} />
              ))}
              {holders.length === 0 && <p class="muted">{text.noShoulder}</p>}
            </div>
          </section>
        );
      })}
    </div>
  );
}
