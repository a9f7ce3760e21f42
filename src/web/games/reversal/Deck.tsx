import type { JSX } from "preact";
import type { ReversalParts } from "../../../games/reversal/types.ts";
import { screenText } from "../../../text/reversal/screens/index.ts";
import { useText } from "../../look/language.ts";
import type { DeckProps } from "../index.ts";

export function Deck({ players }: DeckProps<ReversalParts>): JSX.Element {
  return <p class="muted centred">{useText(screenText).deck(players)}</p>;
}
