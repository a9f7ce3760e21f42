import type { JSX } from "preact";
import { tablesFor } from "../../../games/reversal/rules.ts";
import type { ReversalParts } from "../../../games/reversal/types.ts";
import { reversalCardsText } from "../../../text/messages/reversal-cards.ts";
import { useText } from "../../ui/language.ts";
import type { DeckProps } from "../index.ts";

export function Deck({ players }: DeckProps<ReversalParts>): JSX.Element {
  return (
    <p class="muted centred">{useText(reversalCardsText).deck({ tables: tablesFor(players) })}</p>
  );
}
