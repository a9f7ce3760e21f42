import type { JSX } from "preact";
import { chaseOf } from "../../../../games/reversal/legs.ts";
import { targetOf } from "../../../../text/reversal/legs.ts";
import { useAnnounce } from "../../../ui/Announcer.tsx";
import type { LegProps } from "../props.ts";
import { useWords } from "../words.ts";
import "./ToBeat.css";

/** In a return leg: the turn, and the first leg's turns running out behind it. */
export function ToBeat({ view, firstLeg }: LegProps): JSX.Element | null {
  const { language, text } = useWords(view);
  const chase = firstLeg && chaseOf(firstLeg, view);
  const target = chase && targetOf(language, view, chase);
  // A screen reader hears when the stakes change, and not every turn.
  useAnnounce(chase?.prize === "win" ? null : target);
  if (!chase) return null;
  const spent = Math.min(1, chase.turn / chase.first.turns);
  return (
    <p class="rev-to-beat" data-prize={chase.prize} style={{ "--spent": spent }}>
      <b>{text.legs.turn(chase)}</b> {target}
    </p>
  );
}
