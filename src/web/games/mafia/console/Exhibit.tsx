import type { JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import type { MafiaEvent } from "../../../../games/mafia/events.ts";
import { isDeparture } from "../../../../games/mafia/reading.ts";
import type { RoleId } from "../../../../games/mafia/rules.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { Moment, type MomentKind } from "../../../art/Moment.tsx";
import { useText } from "../../../ui/language.ts";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import { Board } from "../parts/Board.tsx";
import { FlipCard } from "../parts/FlipCard.tsx";
import { Tally } from "../parts/Tally.tsx";
import { plainToken } from "../parts/tokens.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import "./Exhibit.css";
import { CardKey } from "./CardKey.tsx";
import type { Exhibit as Shown } from "./script/cue.ts";
import { Thumb } from "./Thumb.tsx";

const PICTURES: Partial<Record<MafiaEvent["type"], MomentKind>> = {
  "quiet-night": "quiet-night",
  spared: "no-lynch",
  shook: "handshake",
  elected: "election",
  bequeathed: "election",
};

/** What a cue shows besides its words. */
export function Exhibit({ view, exhibit }: ViewProps & { readonly exhibit: Shown }): JSX.Element {
  switch (exhibit.type) {
    case "picture":
      return <Moment kind={exhibit.picture} theme={view.rules.theme} class="cue-picture" />;
    case "players":
      return <Players view={view} seats={exhibit.seats} />;
    case "totals":
      return <Tally view={view} totals={exhibit.totals} passes={exhibit.passes} />;
    case "lines":
      return (
        <ul class="panel cue-lines">
          {exhibit.lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      );
    case "thumb":
      return <Thumb isDown={exhibit.isDown} />;
    case "role":
      return <FlipCard rules={view.rules} role={exhibit.role} />;
    case "shoulders":
      return <Shoulders view={view} seats={exhibit.seats} roles={exhibit.roles} />;
    case "news": {
      const { event } = exhibit;
      if (!isDeparture(event) && event.type !== "pardoned") {
        return <Moment kind={PICTURES[event.type] ?? "ballot"} class="cue-picture" />;
      }
      return (
        <div class="cue-fallen">
          <PlayerToken
            {...plainToken(view, event.seat)}
            out={isDeparture(event)}
            layout="column"
            size="large"
          />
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

interface ShouldersProps extends ViewProps {
  readonly seats: readonly Seat[];
  readonly roles: readonly RoleId[];
}

function Shoulders({ view, seats, roles }: ShouldersProps): JSX.Element {
  const text = useText(mafiaConsoleText).deal;
  const { names } = useWords(view);
  return (
    <div class="stack">
      {roles.map((role, index) => {
        const holders = seats.filter((seat) => at(view.players, seat).role === role);
        return (
          <section key={role} class="panel cue-shoulders" data-role={role}>
            <h2>
              {text.taps({ taps: index + 1 })} <span class="muted">{names[role].title}</span>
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
