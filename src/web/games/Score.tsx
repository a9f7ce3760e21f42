import type { JSX } from "preact";
import type { Connection } from "../../client/connection.ts";
import { likeness } from "../../rooms/names.ts";
import type { Standing } from "../../rooms/season.ts";
import { recordsText } from "../../text/messages/records.ts";
import { type SeasonSource, useAnswer, useSeasonKey } from "../session/season.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useText } from "../ui/language.ts";
import { SeatEmblem } from "../ui/SeatEmblem.tsx";
import "./Score.css";

interface ScoreProps {
  readonly connection: Connection;
  readonly source: SeasonSource;
  readonly onStandings: (() => void) | undefined;
}

/** Tonight's standings, in short. Bots have none. */
export function Score({ connection, source, onStandings }: ScoreProps): JSX.Element | null {
  const text = useText(recordsText);
  const season = useAnswer(source.season, useSeasonKey(connection)).value;
  const [first, ...others] = season?.tonight ?? [];
  if (!first) return null;
  const seated = connection.view?.players.map(({ name }) => likeness(name)) ?? [];
  return (
    <section class="score panel" aria-label={text.score}>
      <div class="score-head">
        <h2>{text.score}</h2>
        {onStandings && (
          <Button kind="quiet" small onClick={onStandings}>
            {text.standings}
            <Icon name="next" />
          </Button>
        )}
      </div>
      {others.length > 0 ? (
        <Ranks rows={[first, ...others]} seated={seated} />
      ) : (
        <p class="score-alone">{text.wonOf(first)}</p>
      )}
    </section>
  );
}

interface RanksProps {
  readonly rows: readonly Standing[];
  /** The likeness of the name in each seat. */
  readonly seated: readonly string[];
}

/** A side wins together, so players are grouped by their count. */
function Ranks({ rows, seated }: RanksProps): JSX.Element {
  const text = useText(recordsText);
  const counts = [...new Set(rows.map(({ wins }) => wins))];
  const player = ({ name }: Standing): JSX.Element => {
    const seat = seated.indexOf(likeness(name));
    return (
      <span key={name}>
        {seat >= 0 && <SeatEmblem index={seat} />}
        <bdi>{name}</bdi>{" "}
      </span>
    );
  };
  return (
    <dl>
      {counts.map((count, place) => (
        <div key={count}>
          <dt>
            {place === 0 && count > 0 && <Icon name="cup" />} {text.wins({ count })}
          </dt>
          <dd>{rows.filter(({ wins }) => wins === count).map(player)}</dd>
        </div>
      ))}
    </dl>
  );
}
