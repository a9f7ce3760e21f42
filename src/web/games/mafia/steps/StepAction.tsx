import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SeatMove } from "../../../../games/mafia/moves.ts";
import { Button, type ButtonProps } from "../../../ui/Button.tsx";
import { votersFor } from "../facts.ts";
import { moveOf, withText } from "../moves.ts";
import type { StepProps } from "../props.ts";
import { useWords } from "../words.ts";
import { Speech } from "./Speech.tsx";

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
      return button("pass", text.vote.pass({ count: passers.length }), {
        "aria-pressed": isPassing,
      });
    }
    case "showdown":
      return button("pass", text.showdown.withdraw, {});
    case "night":
    case "over":
      return null;
  }
}
