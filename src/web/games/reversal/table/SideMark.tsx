import type { JSX } from "preact";
import type { Side } from "../../../../games/reversal/table.ts";
import { reversalCardsText } from "../../../../text/messages/reversal-cards.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/language.ts";

interface SideMarkProps {
  readonly side: Side;
  readonly of: "one" | "many";
}

/** A camp's name, in its colour and with its sign. */
export function SideMark({ side, of }: SideMarkProps): JSX.Element {
  return (
    <span class="rev-side" data-side={side}>
      <Icon name={side === "support" ? "check" : "close"} />
      {useText(reversalCardsText).sides[side][of]}
    </span>
  );
}
