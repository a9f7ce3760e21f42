import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SeatMove } from "../../../../games/mafia/moves.ts";
import { Button, type ButtonProps } from "../../../look/Button.tsx";
import { useAfter } from "../../../look/useAfter.ts";
import { awaitedOf, votersFor } from "../facts.ts";
import { progressOf } from "../heading.ts";
import { moveOf, withText } from "../moves.ts";
import type { StepProps, ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import { Speech } from "./Speech.tsx";

const NUDGE_MS = 15_000;
/** Being among the last this many is what makes a player slow. */
const MOST_NUDGED = 2;

/** How far the step has come, or a nudge for one who is holding it up. */
export function Status({ view }: ViewProps): JSX.Element {
  const words = useWords(view);
  const awaited = awaitedOf(view);
  const isLate = view.you !== null && awaited.includes(view.you) && awaited.length <= MOST_NUDGED;
  const isSlow = useAfter(NUDGE_MS, isLate) && isLate;
  const isOnlyOne = isLate && awaited.length === 1 && view.phase !== "defence";
  const progress = isOnlyOne ? words.text.yours : progressOf(view, words);
  return (
    <p class="mafia-status">
      <span role="status" class="mafia-nudge">
        {isSlow && words.text.nudge}
      </span>
      {!isSlow && view.phase !== "showdown" && view.speaker !== view.you && progress}
    </p>
  );
}

interface Props extends StepProps {
  readonly hasLooked: boolean;
}

/** The button of a daytime step or the deal, if the player has one to press. */
export function StepAction({ view, play, hasLooked }: Props): JSX.Element | null {
  const { text } = useWords(view);
  // A second tap before the first is answered would only be refused.
  const [isBusy, setBusy] = useState(false);
  const send = (move: SeatMove): void => {
    if (isBusy) return;
    setBusy(true);
    void play(move).then(() => setBusy(false));
  };
  const button = (type: "ready" | "pass", label: string, look: ButtonProps): JSX.Element | null => {
    const move = moveOf(view, type);
    return move ? (
      <Button {...look} onClick={() => send(move)}>
        {label}
      </Button>
    ) : null;
  };
  switch (view.phase) {
    case "deal":
      return button("ready", text.deal.ready, { kind: "primary", disabled: !hasLooked });
    case "discuss":
      return button("ready", text.discuss.ready, { kind: "primary" });
    case "nominate":
      return button("pass", text.nominate.pass, {});
    case "defence": {
      const move = moveOf(view, "defend");
      if (!move) return null;
      const say = (typed: string): void => send(withText(move, typed));
      return <Speech label={text.defence.words} confirm={text.defence.rest} onSay={say} />;
    }
    case "vote": {
      const passers = votersFor(view, null);
      const isPassing = passers.some((seat) => seat === view.you);
      return button("pass", text.vote.pass(passers.length), { "aria-pressed": isPassing });
    }
    case "showdown":
      return button("pass", text.showdown.withdraw, {});
    case "night":
    case "over":
      return null;
  }
}
