import type { JSX } from "preact";
import { TABLE_SIZE } from "../../games/reversal/rules.ts";
import { SIDES, type Side } from "../../games/reversal/table.ts";
import { aloneText } from "../../text/messages/alone.ts";
import { reversalText } from "../../text/messages/reversal.ts";
import { reversalCardsText } from "../../text/messages/reversal-cards.ts";
import { CardArt } from "../art/CardArt.tsx";
import { useText } from "../ui/language.ts";
import { type AloneProps, Choosing } from "./Choosing.tsx";
import { useChoice } from "./choice.ts";
import { Surprise, Tile } from "./Tile.tsx";

/** The card that each side hopes to draw. */
const EMBLEMS: Readonly<Record<Side, string>> = { support: "red", oppose: "black" };

export function ChooseSide(props: AloneProps): JSX.Element {
  const text = useText(aloneText).sides;
  const { sides } = useText(reversalCardsText);
  const { hint } = useText(reversalText).screens;
  const [chosen, onChoose] = useChoice(props.connection.code, SIDES);
  const choice = { chosen, onChoose };
  // A tournament deals sides again for its final, so a chosen side gets a single table.
  const table = chosen ? { ...props.tonight, players: TABLE_SIZE } : props.tonight;
  const about = chosen ? hint[chosen] : text.surprise;
  return (
    <Choosing {...props} title={text.title} choice={chosen} table={table} about={about}>
      <div class="alone-tiles few">
        <Surprise {...choice} />
        {SIDES.map((side) => (
          <Tile key={side} option={side} title={sides[side].one} {...choice}>
            <CardArt card={EMBLEMS[side]} class="alone-card" />
          </Tile>
        ))}
      </div>
    </Choosing>
  );
}
