import type { JSX } from "preact";
import { at } from "../../../../engine/plain.ts";
import { stillIn } from "../../../../games/reversal/preview.ts";
import { isHeat } from "../../../../games/reversal/rules.ts";
import type { TableEvent } from "../../../../games/reversal/types.ts";
import { recentPlays } from "../../../../text/reversal/recent.ts";
import type { ViewProps } from "../props.ts";
import { Zone } from "../table/Zone.tsx";
import { useWords } from "../words.ts";
import { Pair } from "./Pair.tsx";

interface TableWonProps extends ViewProps {
  readonly event: TableEvent & { readonly type: "table-won" };
}

/** The end of a table: the fourth truth comes down, or the last opponent falls. */
export function TableWon({ view, event }: TableWonProps): JSX.Element {
  const { language, text, terms } = useWords(view);
  const table = at(view.tables, event.table);
  const leadsOn = isHeat(view.players.length, event.table);
  const [last] = recentPlays(language, view, event.table, 1);
  const winners = stillIn(view, event.winners);
  const isKnockedOut =
    leadsOn && table.seats.some((seat) => seat === view.you && !winners.includes(seat));
  return (
    <div class={`rev-beat rev-won ${event.by}`}>
      {event.by === "truth" && <div class="rev-rays" />}
      {view.tables.length > 1 && <p class="eyebrow">{terms.table(event.table)}</p>}
      <h1>{text.beat[event.by]}</h1>
      <Zone truth={table.truth} zone={table.zone} />
      <p class="rev-sentence">{event.by === "truth" ? terms.truth(table.truth) : last?.aloud}</p>
      <div class="rev-winners panel">
        <p class="eyebrow">{leadsOn ? text.beat.through : text.beat.winners}</p>
        <Pair view={view} seats={winners} />
      </div>
      {isKnockedOut && <p>{text.hint.out}</p>}
    </div>
  );
}
