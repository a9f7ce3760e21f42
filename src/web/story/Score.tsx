import type { JSX } from "preact";
import type { RoomView } from "../../rooms/view.ts";
import { listOf } from "../../text/language.ts";
import { storyText } from "../../text/story/index.ts";
import { Icon } from "../look/Icon.tsx";
import { useLanguage, useText } from "../look/language.ts";
import "./Score.css";

/** The evening's wins. A side wins together, so players are grouped by their count. */
export function Score({ members }: Pick<RoomView, "members">): JSX.Element {
  const text = useText(storyText);
  const language = useLanguage();
  const players = members.filter(({ seat, wins }) => seat !== null || wins > 0);
  const counts = [...new Set(players.map(({ wins }) => wins))].sort((a, b) => b - a);
  const namesWith = (count: number): string[] =>
    players.flatMap(({ name, wins }) => (name !== null && wins === count ? [name] : []));
  return (
    <section class="score panel" aria-label={text.score}>
      <h2>{text.score}</h2>
      <dl>
        {counts.map((count, place) => (
          <div key={count}>
            <dt>
              {place === 0 && count > 0 && <Icon name="crown" />} {text.wins(count)}
            </dt>
            <dd>{listOf(language, namesWith(count))}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
