import type { JSX } from "preact";
import { SecretCard } from "../card/SecretCard.tsx";
import { isTogether } from "../facts.ts";
import { moveOf, ownPlayer } from "../moves.ts";
import { offersNames } from "../parts/Accuse.tsx";
import { Board } from "../parts/Board.tsx";
import { medallionOf, Seating } from "../parts/Seating.tsx";
import { Talk } from "../parts/Talk.tsx";
import type { MafiaProps, StepProps } from "../props.ts";
import { NightPicker } from "./Night.tsx";
import { Nominate } from "./Nominate.tsx";
import { Showdown } from "./Showdown.tsx";
import type { Draft } from "./Speech.tsx";
import { Bequest, FirstSpeaker, Shot } from "./Turn.tsx";
import type { NightTaps } from "./useNightTaps.ts";
import { Vote } from "./Vote.tsx";

interface Props extends StepProps, Pick<MafiaProps, "room"> {
  readonly taps: NightTaps;
  readonly draft: Draft;
  readonly onLook: () => void;
}

/** The middle of a phone: what there is to tap or else the table, and the day's news. */
export function Step(props: Props): JSX.Element {
  const { view, room } = props;
  const { phase, you } = view;
  const controls = controlsFor(props);
  const news = <Talk view={view} room={room} play={props.play} isAside={controls !== null} />;
  // News never stands above a name that is to be tapped, which it would push from under a finger.
  if (controls) {
    return (
      <>
        {controls}
        {news}
      </>
    );
  }
  const isLiving = ownPlayer(view)?.alive === true;
  const isGhost = you !== null && !isLiving && view.speaker !== you;
  const isBoardEnough =
    offersNames(view, room) || (isLiving && (phase === "nominate" || phase === "defence"));
  const middle = medallionOf(view, isTogether(view, room)) ?? "ballot";
  return (
    <>
      {/* A speaker knows whose turn it is, and needs the space for the names. */}
      {!(offersNames(view, room) && view.speaker === you) && (
        <Board view={view} clock={room.clock} />
      )}
      {news}
      {!isBoardEnough && <Seating view={view} middle={isGhost ? "ghost" : middle} />}
    </>
  );
}

function controlsFor({ view, room, play, taps, draft, onLook }: Props): JSX.Element | null {
  const step = { view, play };
  if (view.speaker === view.you) {
    if (view.couldShoot) return <Shot {...step} typed={draft.typed} />;
    if (view.phase === "bequeath") return <Bequest {...step} />;
    return moveOf(view, "open") ? <FirstSpeaker {...step} /> : null;
  }
  if (!ownPlayer(view)?.alive) return null;
  switch (view.phase) {
    case "deal":
      return <SecretCard {...step} large onOpen={onLook} />;
    case "night":
      return <NightPicker view={view} room={room} taps={taps} />;
    case "nominate":
      return moveOf(view, "nominate") ? <Nominate {...step} /> : null;
    case "vote":
    case "elect":
      return moveOf(view, "vote") ? <Vote {...step} draft={draft} /> : null;
    case "showdown":
      return <Showdown {...step} room={room} />;
    default:
      return null;
  }
}
