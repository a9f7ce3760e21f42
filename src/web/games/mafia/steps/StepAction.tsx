import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { runningCount } from "../../../../games/mafia/day/preview.ts";
import type { SeatMove } from "../../../../games/mafia/moves.ts";
import { Button, type ButtonProps } from "../../../ui/Button.tsx";
import { Confirm } from "../../../ui/Sheet.tsx";
import { votersFor } from "../ballot.ts";
import { moveOf, withText } from "../moves.ts";
import type { StepProps } from "../props.ts";
import { useWords } from "../words.ts";
import { type Draft, Speech } from "./Speech.tsx";

interface Props extends StepProps {
  readonly hasLooked: boolean;
  readonly draft: Draft;
}

/** The buttons of a daytime step or the deal, if the player has any to press. */
export function StepAction({ view, play, hasLooked, draft }: Props): JSX.Element | null {
  const { text, names } = useWords(view);
  // A second tap before the first is answered would only be refused.
  const [isBusy, setBusy] = useState(false);
  const send = (move: SeatMove): void => {
    if (isBusy) return;
    setBusy(true);
    void play(withText(move, draft.typed)).then(() => setBusy(false));
  };
  const button = (type: SeatMove["type"], label: string, look: ButtonProps): JSX.Element | null => {
    const move = moveOf(view, type);
    return move ? (
      <Button {...look} onClick={() => send(move)}>
        {label}
      </Button>
    ) : null;
  };
  const speech = (type: "done" | "defend", confirm: string): JSX.Element | null => {
    const move = moveOf(view, type);
    return move ? (
      <Speech
        {...draft}
        compact
        label={text.floor.words}
        placeholder={text.floor.placeholder}
        confirm={confirm}
        onSay={() => send(move)}
      />
    ) : null;
  };
  switch (view.phase) {
    case "deal":
      return button("ready", text.deal.ready, { kind: "primary", disabled: !hasLooked });
    case "discuss":
      return button("ready", text.discuss.ready, { kind: "primary" });
    case "nominate":
      return button("pass", text.nominate.pass, {});
    case "defence":
      return speech("defend", text.defence.rest);
    case "speech":
    case "campaign":
      return speech("done", text.floor.done);
    case "last":
      return view.lastWords
        ? speech("done", text.floor.done)
        : button("done", text.last.end, { kind: "primary" });
    case "bequeath": {
      const { label, why } = text.bequeath.pass;
      return (
        <GiveUp
          view={view}
          play={play}
          type="pass"
          label={label}
          why={why({ captain: names.captain })}
        />
      );
    }
    case "stand":
      return (
        <div class="mafia-either">
          {button("stand", text.election.stand, { kind: "primary" })}
          {button("pass", text.election.pass, {})}
        </div>
      );
    case "vote":
    case "elect": {
      const passers = votersFor(runningCount(view).votes, null);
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

interface GiveUpProps extends StepProps {
  readonly type: "pass" | "withdraw";
  readonly label: string;
  readonly why: string;
}

/** Gives up the captaincy or the race for it, after asking, since neither comes back. */
export function GiveUp({ view, play, type, label, why }: GiveUpProps): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  const move = moveOf(view, type);
  if (!move) return null;
  return (
    <>
      <Button small onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Confirm
          danger
          title={label}
          confirm={label}
          onConfirm={() => void play(move)}
          onClose={() => setAsking(false)}
        >
          <p>{why}</p>
        </Confirm>
      )}
    </>
  );
}
