import type { JSX } from "preact";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { eventsOf, isTogether, since } from "../facts.ts";
import { ownPlayer } from "../moves.ts";
import type { StepProps, TableProps } from "../props.ts";
import { Accuse } from "./Accuse.tsx";
import { Conversation } from "./Conversation.tsx";
import { News } from "./News.tsx";
import "./Talk.css";
import { Verdict } from "./Verdict.tsx";

interface TalkProps extends StepProps, TableProps {
  /** The step has names of its own to tap, which come first. */
  readonly isAside: boolean;
}

const MOST_NEWS = 3;

/** Whether the day's talk comes with a row of everyone's names, which stands for the table. */
export function offersNames(view: MafiaView, room: TableProps["room"]): boolean {
  const isTalking = view.phase === "discuss" || (view.phase === "speech" && Boolean(view.speakers));
  return isTalking && ownPlayer(view)?.alive === true && !isTogether(view, room);
}

/** At a table people talk aloud, and the phone shows the latest. Apart, the phone is the talk. */
export function Talk({ view, room, play, isAside }: TalkProps): JSX.Element {
  const hasNames = !isAside && offersNames(view, room);
  const isJustOut = eventsOf(since(view, "day-began"), "lynched")[0]?.seat === view.you;
  return (
    <>
      {isJustOut && <Verdict view={view} />}
      {isTogether(view, room) ? (
        <News view={view} most={MOST_NEWS} />
      ) : (
        <Conversation view={view} isSteady={hasNames} />
      )}
      {hasNames && <Accuse view={view} play={play} />}
    </>
  );
}
