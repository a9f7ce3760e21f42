import type { JSX } from "preact";
import { likeness } from "../../rooms/names.ts";
import type { SeasonRow } from "../../rooms/season.ts";
import { seasonText } from "../../text/messages/season.ts";
import { Icon } from "../ui/Icon.tsx";
import { useText } from "../ui/language.ts";
import type { Side } from "./sides.ts";
import "./Table.css";

interface TableProps {
  readonly label: string;
  /** Most wins first. */
  readonly rows: readonly SeasonRow[];
  readonly sides: readonly Side[];
  /** The reader's own name. */
  readonly you: string | null;
}

/** Wins by side are columns on a wide screen, and a line under the name on a phone. */
export function Table({ label, rows, sides, you }: TableProps): JSX.Element {
  const text = useText(seasonText).table;
  const most = rows[0]?.wins ?? 0;
  const own = you === null ? null : likeness(you);
  return (
    <table class="standings-table" aria-label={label}>
      <thead>
        <tr>
          <th scope="col" class="standings-place">
            <span class="sr-only">{text.place}</span>
          </th>
          <th scope="col">{text.name}</th>
          <th scope="col">{text.wins}</th>
          <th scope="col">{text.games}</th>
          {sides.map(({ id, name }) => (
            <th key={id} scope="col" class="standings-side">
              <span data-side={id}>{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Row
            key={row.name}
            row={row}
            // Equal wins share a place, and the places after them are skipped: 1, 1, 3.
            place={row.wins > 0 ? rows.findIndex(({ wins }) => wins === row.wins) + 1 : null}
            most={most}
            sides={sides}
            isOwn={likeness(row.name) === own}
          />
        ))}
      </tbody>
    </table>
  );
}

interface RowProps extends Pick<TableProps, "sides"> {
  readonly row: SeasonRow;
  /** Null until they have won a match. */
  readonly place: number | null;
  /** The leader's wins, which fill the bar. */
  readonly most: number;
  readonly isOwn: boolean;
}

function Row({ row, place, most, sides, isOwn }: RowProps): JSX.Element {
  const text = useText(seasonText).table;
  const counts = sides.map((side) => ({ ...side, wins: row.winsBySide[side.id] ?? 0 }));
  const won = counts.filter(({ wins }) => wins > 0);
  return (
    <tr class={isOwn ? "own" : ""} data-place={place ?? undefined}>
      <td class="standings-place">
        <span>{place ?? "–"}</span>
      </td>
      <th scope="row" class="standings-name">
        <bdi>{row.name}</bdi> {place === 1 && <Icon name="cup" />}{" "}
        {isOwn && <span class="standings-you">{text.you}</span>}
        {won.length > 0 && (
          <>
            <span class="standings-bar">
              {won.map(({ id, wins }) => (
                <span key={id} data-side={id} style={{ width: `${(100 * wins) / most}%` }} />
              ))}
            </span>
            <span class="standings-sides">
              {won.map(({ id, name, wins }) => (
                <span key={id} data-side={id}>
                  {text.winsAs({ side: name, wins })}{" "}
                </span>
              ))}
            </span>
          </>
        )}
      </th>
      <td class="standings-wins">{row.wins}</td>
      <td class="standings-games">{row.games}</td>
      {counts.map(({ id, wins }) => (
        <td key={id} class={`standings-side ${wins === 0 ? "none" : ""}`}>
          {wins}
        </td>
      ))}
    </tr>
  );
}
