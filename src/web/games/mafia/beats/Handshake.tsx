import type { JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import type { EventOf } from "../../../../games/mafia/events.ts";
import { shownRole } from "../../../../games/mafia/reading.ts";
import { inPack } from "../../../../games/mafia/roles/index.ts";
import type { RoleId } from "../../../../games/mafia/rules.ts";
import { Moment } from "../../../art/Moment.tsx";
import { FlipCard } from "../parts/FlipCard.tsx";
import { useWords } from "../words.ts";
import type { Staged } from "./Telling.tsx";

export function Handshake({ view, event, reveal }: Staged<EventOf<"shook">>): JSX.Element {
  const { seats } = event;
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
