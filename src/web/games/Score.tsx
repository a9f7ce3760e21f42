import type { JSX } from "preact";
import type { RoomView } from "../../rooms/view.ts";
import { recordsText } from "../../text/messages/records.ts";
import { Emblem } from "../art/Emblem.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useText } from "../ui/language.ts";
import "./Score.css";

/** The evening's wins. A side wins together, so players are grouped by their count. */
export function Score({ members }: Pick<RoomView, "members">): JSX.Element {
  const text = useText(recordsText);
  const players = members.filter(({ seat, wins }) => seat !== null || wins > 0);
  const counts = [...new Set(players.map(({ wins }) => wins))].sort((a, b) => b - a);
  return (
    <section class="score panel" aria-label={text.score}>
      <h2>{text.score}</h2>
      <dl>
        {counts.map((count, place) => (
          <div key={count}>
            <dt>
              {place === 0 && count > 0 && <Icon name="crown" />} {text.wins({ count })}
            </dt>
            <dd>
              {players
                .filter(({ wins }) => wins === count)
                .map(({ id, seat, name }) => (
                  <span key={id}>
                    {seat !== null && <Emblem index={seat} />}
                    <bdi>{name}</bdi>{" "}
                  </span>
                ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
