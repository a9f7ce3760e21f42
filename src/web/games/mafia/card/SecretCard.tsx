import type { JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import { mafiaText } from "../../../../text/messages/mafia.ts";
import { useText } from "../../../ui/language.ts";
import { moveOf } from "../moves.ts";
import type { StepProps } from "../props.ts";
import { CardFace } from "./CardFace.tsx";
import { GhostFace } from "./GhostFace.tsx";
import { HeldCard, type Nudge } from "./HeldCard.tsx";

interface SecretCardProps extends StepProps {
  readonly large?: boolean | undefined;
  /** A name tapped tonight that this role may not pick. */
  readonly missed?: Seat | undefined;
  readonly isOneLap?: boolean | undefined;
  readonly nudge?: Nudge | undefined;
  readonly onOpen?: (() => void) | undefined;
}

/** The one place where a player's phone shows anything that the room may not know. */
export function SecretCard(props: SecretCardProps): JSX.Element | null {
  const { view, play, large, missed, isOneLap, nudge, onOpen } = props;
  const text = useText(mafiaText).card;
  if (view.you === null) return null;
  const watches = !view.players[view.you]?.alive && view.rules.ghosts !== "blind";
  const show = moveOf(view, "show");
  return (
    <HeldCard
      label={watches ? text.holdToWatch : text.hold}
      large={large}
      step={view.step}
      nudge={nudge}
      onOpen={onOpen}
      onShow={show && (() => void play(show))}
    >
      {watches ? (
        <GhostFace view={view} />
      ) : (
        <CardFace view={view} missed={missed} isOneLap={isOneLap} />
      )}
    </HeldCard>
  );
}
