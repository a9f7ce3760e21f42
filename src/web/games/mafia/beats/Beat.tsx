import type { JSX } from "preact";
import type { MafiaEvent } from "../../../../games/mafia/events.ts";
import { useWords } from "../words.ts";
import "./Beat.css";
import { Captaincy } from "./Captaincy.tsx";
import { Counted, Counting, Tie } from "./Count.tsx";
import { Challenge, Death } from "./Death.tsx";
import { Handshake } from "./Handshake.tsx";
import { isByHands, useReveal } from "./staging.ts";
import { BeatCard, Fate, type Staged, Telling } from "./Telling.tsx";

type BeatProps = Omit<Staged<MafiaEvent>, "reveal">;

/** One public event, told by itself. It draws the page's heading. */
export function Beat(props: BeatProps): JSX.Element {
  const { view, event } = props;
  const reveal = useReveal(view, event);
  // A handshake is one picture throughout, whose cards turn in their own time.
  const Part = reveal === "suspense" && event.type !== "shook" ? Suspense : Outcome;
  // Keyed, so that the second of two deaths makes an entrance of its own.
  return <Part key={JSON.stringify(event)} {...props} reveal={reveal} />;
}

/** What keeps the room waiting. It must not tell which of the possible outcomes is coming. */
function Suspense(props: Staged<MafiaEvent>): JSX.Element | null {
  const { view, event } = props;
  const text = useWords(view).text.beat;
  switch (event.type) {
    case "killed":
    case "quiet-night":
      return <Telling title={text.dawn} lead={<i class="beat-sun" />} />;
    case "lynched":
    case "pardoned":
    case "spared":
      if (isByHands(view, event) || event.by === "no-contest") {
        return <Telling picture="ballot" title={text.decided} />;
      }
      return <Counting {...props} />;
    case "grieved":
      return <Telling picture="grief" title={text.heart} />;
    case "shot":
    case "duelled":
      return <Challenge {...props} event={event} />;
    default:
      return null;
  }
}

function Outcome(props: Staged<MafiaEvent>): JSX.Element | null {
  const { view, event, reveal } = props;
  const { text: all, names } = useWords(view);
  const text = all.beat;
  switch (event.type) {
    case "killed":
    case "lynched":
    case "removed":
    case "grieved":
    case "shot":
    case "duelled":
    case "confessed":
      return <Death {...props} event={event} />;
    case "quiet-night":
      return <Telling picture="quiet-night" title={text.quiet} />;
    case "spared":
      return <Telling picture="no-lynch" title={text.nobody} line={text.spared[event.by]} />;
    case "pardoned": {
      // It looks like any lynching until the card turns.
      const isTurned = reveal === "card";
      return (
        <Fate
          view={view}
          seat={event.seat}
          falls={!isTurned}
          fate={isTurned ? text.pardoned : text.lynched[event.by]}
          picture={isTurned ? "pardon" : "lynch"}
          line={isTurned ? text.pardonedWhy : undefined}
          below={<BeatCard view={view} role={event.role} isTurned={isTurned} />}
        />
      );
    }
    case "tallied":
    case "election-tallied":
      return <Counted {...props} event={event} />;
    case "tied":
      return <Tie {...props} event={event} />;
    case "elected":
    case "bequeathed":
      return <Captaincy {...props} event={event} />;
    case "showdown-began": {
      const line = text.showdown({ pack: names.ofThePack(event.mafia) });
      return <Telling picture="handshake" title={all.titles.showdown} line={line} />;
    }
    case "shook":
      return <Handshake {...props} event={event} />;
    default:
      return null;
  }
}
