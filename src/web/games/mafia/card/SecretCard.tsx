import type { JSX } from "preact";
import { seesAll } from "../../../../games/mafia/reading.ts";
import { mafiaNightText } from "../../../../text/messages/mafia-night.ts";
import { useText } from "../../../ui/language.ts";
import { moveOf } from "../moves.ts";
import type { StepProps } from "../props.ts";
import { CardFace } from "./CardFace.tsx";
import { GhostFace } from "./GhostFace.tsx";
import { HeldCard } from "./HeldCard.tsx";

interface SecretCardProps extends StepProps {
  readonly large?: boolean | undefined;
  readonly onOpen?: (() => void) | undefined;
}

/** A player's card, for the deal and for a deliberate look. It never asks to be opened. */
export function SecretCard({ view, play, large, onOpen }: SecretCardProps): JSX.Element | null {
  const text = useText(mafiaNightText).card;
  if (view.you === null) return null;
  const watches = seesAll(view);
  const show = moveOf(view, "show");
  return (
    <HeldCard
      label={watches ? text.holdToWatch : text.hold}
      large={large}
      step={view.step}
      onOpen={onOpen}
      onShow={show && (() => void play(show))}
    >
      {watches ? <GhostFace view={view} /> : <CardFace view={view} />}
    </HeldCard>
  );
}
