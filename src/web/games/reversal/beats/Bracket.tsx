import type { JSX } from "preact";
import { FINAL, isTournament } from "../../../../games/reversal/rules.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { SeatEmblem } from "../../../ui/SeatEmblem.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";

/** The two tables and the final that they lead to, with the winners so far. */
export function Bracket({ view }: ViewProps): JSX.Element | null {
  const { text, terms } = useWords(view);
  if (!isTournament(view.players.length)) return null;
  const entry = (index: number): JSX.Element => {
    const table = view.tables[index];
    const winners = table?.winners;
    return (
      <li class={`${index === FINAL ? "final" : ""} ${winners ? "won" : ""}`}>
        <b>
          {index === FINAL && <Icon name="crown" />} {text.beat.stages[index]}{" "}
        </b>
        <span class="rev-bracket-pair">
          {winners?.map((seat) => (
            <SeatEmblem key={seat} index={seat} />
          ))}
          <span>
            {winners ? terms.names(winners) : table ? text.beat.playing : text.beat.toCome}
          </span>
        </span>
      </li>
    );
  };
  return (
    <ol class="rev-bracket" aria-label={text.beat.bracket}>
      {entry(0)}
      {entry(1)}
      {entry(FINAL)}
    </ol>
  );
}
