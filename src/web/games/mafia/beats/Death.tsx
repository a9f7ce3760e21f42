import type { JSX } from "preact";
import { cutsDayShort } from "../../../../games/mafia/day/preview.ts";
import type { EventOf } from "../../../../games/mafia/events.ts";
import { ROLES } from "../../../../games/mafia/roles/index.ts";
import type { MomentKind } from "../../../art/Moment.tsx";
import { reasonsAgainst } from "../parts/remarks.ts";
import { Verdict } from "../parts/Verdict.tsx";
import { useWords, type Words } from "../words.ts";
import { useUnvoted } from "./Count.tsx";
import { followsOn } from "./staging.ts";
import { BeatCard, Fate, type Staged } from "./Telling.tsx";

type Going = EventOf<
  "killed" | "lynched" | "removed" | "grieved" | "shot" | "duelled" | "confessed"
>;

const PICTURES: Readonly<Record<Going["type"], MomentKind>> = {
  killed: "death",
  lynched: "lynch",
  removed: "ghost",
  grieved: "grief",
  shot: "shot",
  duelled: "duel",
  confessed: "confession",
};

/** As many as can be read before the beat ends. The next screen has them all. */
const MOST_REASONS = 3;

/** Who is out and how, and then their card if the rules show it. */
export function Death({ view, event, reveal, isAlone }: Staged<Going>): JSX.Element {
  const words = useWords(view);
  const text = words.text.beat;
  const { seat, role } = event;
  // One who loses their own duel showed their card as it began.
  const isTurned = reveal === "card" || (event.type === "duelled" && seat === event.by);
  const hasWon = event.type === "lynched" && role && ROLES[role].whenLynched === "wins";

  const unvoted = useUnvoted(view, event);
  const lines = [
    event.type === "lynched" && unvoted,
    seat === view.you && (isAlone ? text.youAlone : text.you),
    isTurned && hasWon && text.winsAnyway,
    cutsDayShort(event) && text.dayEnds,
  ];
  // They know their own card. What they want to know is why.
  const isOwed = event.type === "lynched" && seat === view.you && reasonsAgainst(view).length > 0;
  const card = <BeatCard view={view} role={role} isTurned={isTurned} />;
  return (
    <Fate
      view={view}
      seat={seat}
      falls
      fate={
        event.type === "killed" && followsOn(view, event) ? text.alsoKilled : fateOf(event, words)
      }
      picture={PICTURES[event.type]}
      line={lines.findLast((line) => typeof line === "string")}
      below={isOwed ? <Verdict view={view} most={MOST_REASONS} /> : card}
    />
  );
}

function fateOf(event: Going, { text: { beat: text }, who }: Words): string {
  switch (event.type) {
    case "lynched":
      return text.lynched[event.by];
    case "shot":
      return text.shot({ name: who(event.by) });
    case "duelled":
      return event.seat === event.by
        ? text.duelLost({ name: who(event.target) })
        : text.duelWon({ name: who(event.by) });
    case "killed":
      return text.killed;
    case "removed":
      return text.removed;
    case "grieved":
      return text.grieved;
    case "confessed":
      return text.confessed;
  }
}

/** Before a shot or a duel is settled, the one who begins it shows their card. */
export function Challenge({ view, event }: Staged<EventOf<"shot" | "duelled">>): JSX.Element {
  const { text, who } = useWords(view);
  const deed =
    event.type === "shot" ? text.beat.aims : text.beat.challenges({ name: who(event.target) });
  return (
    <Fate
      view={view}
      seat={event.by}
      fate={deed}
      picture={PICTURES[event.type]}
      below={<BeatCard view={view} role={event.as} isTurned />}
    />
  );
}
