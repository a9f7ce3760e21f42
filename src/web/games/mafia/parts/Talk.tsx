import type { JSX } from "preact";
import { eventsOf, since } from "../../../../games/mafia/reading.ts";
import { isTogether } from "../facts.ts";
import type { StepProps, TableProps } from "../props.ts";
import { Accuse, offersNames } from "./Accuse.tsx";
import { Conversation } from "./Conversation.tsx";
import { News } from "./News.tsx";
import { Answer } from "./Reply.tsx";
import { remarksOf } from "./remarks.ts";
import "./Talk.css";
import { Verdict } from "./Verdict.tsx";

interface TalkProps extends StepProps, TableProps {
  /** The step has names of its own to tap, which come first. */
  readonly isAside: boolean;
}

const MOST_NEWS = 3;

/** At a table people talk aloud, and the phone shows the latest. Apart, the phone is the talk. */
export function Talk({ view, room, play, isAside }: TalkProps): JSX.Element {
  const hasNames = !isAside && offersNames(view, room);
  const isJustOut = eventsOf(since(view, "day-began"), "lynched")[0]?.seat === view.you;
  if (hasNames) {
    return (
      <>
        {/* One height however much is said, so that no name below it moves under a finger. */}
        <div class={`talk steady ${room.remote ? "under-chat" : ""}`}>
          <Conversation view={view} />
          <Answer view={view} play={play} />
        </div>
        <Accuse view={view} play={play} />
      </>
    );
  }
  const isApart = !isTogether(view, room);
  return (
    <>
      {isJustOut && <Verdict view={view} />}
      {!isApart && <News view={view} most={MOST_NEWS} />}
      {isApart && remarksOf(view).length > 0 && (
        <div class="talk">
          <Conversation view={view} />
        </div>
      )}
    </>
  );
}
