import type { JSX } from "preact";
import { isTournament } from "../../../games/reversal/rules.ts";
import type { ReversalParts } from "../../../games/reversal/types.ts";
import { reversalText } from "../../../text/messages/reversal.ts";
import { useText } from "../../ui/language.ts";
import type { DeckProps } from "../index.ts";
import { Lessons } from "./Lessons.tsx";

/** Only what the first turn needs. A special card says what it does when it is tapped. */
export function Briefing({ players }: DeckProps<ReversalParts>): JSX.Element {
  const text = useText(reversalText).guide;
  return (
    <>
      <Lessons />
      {isTournament(players) && <p class="centred">{text.tournament}</p>}
    </>
  );
}
