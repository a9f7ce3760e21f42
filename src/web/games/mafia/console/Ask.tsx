// A question's controls: the picker in the body of the screen, and the buttons at its foot.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { at, range } from "../../../../engine/plain.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { PLAIN_ROLE } from "../../../../games/mafia/rules.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { RoleArt } from "../../../art/RoleArt.tsx";
import { attempt } from "../../../ui/attempt.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { Confirm } from "../../../ui/Sheet.tsx";
import { useWords } from "../words.ts";
import { cardWordsOf } from "./card-names.ts";
import { LotButton } from "./LotButton.tsx";
import { type Answer, type Cue, DRAWN } from "./script/cue.ts";
import "./Ask.css";
import type { Choice, SeatsAsk } from "./script/cue.ts";

export interface CueProps {
  readonly cue: Cue;
  readonly view: MafiaView;
  /** Writes each player's role under their name. */
  readonly showsRoles?: boolean | undefined;
  /** With no person to read the lines, the device speaks them, under this name for the match. */
  readonly spokenAs?: string | undefined;
  readonly onAnswer: (answer: Answer) => void;
  readonly onChoice: (choice: Choice) => Promise<void>;
  readonly onUndo: (() => unknown) | undefined;
  readonly tools?: ComponentChildren;
}

interface AskProps extends CueProps {
  readonly chosen: readonly Seat[];
  readonly choose: (seats: readonly Seat[]) => void;
}

export function AskBody(props: AskProps): JSX.Element | null {
  const { cue, view, onAnswer } = props;
  const { names, language } = useWords(view);
  const { ask } = cue;
  switch (ask.type) {
    case "seats":
      return <Seats {...props} ask={ask} />;
    case "hands":
      return (
        <fieldset class="cue-hands" aria-label={cue.title}>
          {range(ask.most + 1).map((count) => (
            <button key={count} type="button" onClick={() => onAnswer([count])}>
              {count}
            </button>
          ))}
        </fieldset>
      );
    case "role":
      return (
        // biome-ignore lint/a11y/useSemanticElements: in Chrome 87 a fieldset's grid has one column
        <div role="group" class="cue-cards" aria-label={cue.title}>
          {cardWordsOf(language, view)
            .filter(({ role }) => ask.roles.includes(role))
            .map(({ role, name }) => (
              <button
                key={role}
                type="button"
                data-role={role}
                onClick={() => onAnswer([ask.roles.indexOf(role)])}
              >
                <RoleArt theme={view.rules.theme} role={role} />
                <span>
                  <b>{name}</b> <span class="muted">{names[role].title}</span>
                </span>
              </button>
            ))}
        </div>
      );
    case "buttons":
    case "aloud":
      return null;
  }
}

function Seats(props: AskProps & { readonly ask: SeatsAsk }): JSX.Element {
  const { cue, view, ask, showsRoles, chosen, choose, onAnswer } = props;
  const { names, who } = useWords(view);
  function tap(seat: Seat): void {
    const next = chosen.includes(seat) ? chosen.filter((it) => it !== seat) : [...chosen, seat];
    if (ask.most === 1) onAnswer([seat]);
    else if (next.length === ask.most && ask.least === ask.most) onAnswer(next);
    else if (next.length <= ask.most) choose(next);
  }
  const players = ask.seats.map((seat) => {
    const { role } = at(view.players, seat);
    const isNoted = showsRoles && role && role !== PLAIN_ROLE;
    return { seat, name: who(seat), note: isNoted ? names[role].title : undefined };
  });
  const picked = ask.most === 1 ? ask.marked : chosen;
  return <PlayerPicker label={cue.title} players={players} picked={picked} onPick={tap} />;
}

export function AskActions(props: AskProps): JSX.Element | null {
  const { cue, view, chosen, onAnswer } = props;
  const text = useText(mafiaConsoleText);
  const { ask } = cue;
  if (ask.type === "buttons") return <Buttons {...props} choices={ask.buttons} />;
  if (ask.type !== "seats") return null;
  const isExact = ask.least === ask.most;
  // A pair that was picked on a phone arrives chosen, and needs only to be accepted.
  const isFull = ask.most > 1 && chosen.length === ask.most;
  return (
    <div class="cue-buttons">
      {isExact && ask.most > 1 && !isFull && (
        <p role="status">{text.chosenOf({ count: chosen.length, needed: ask.most })}</p>
      )}
      {(!isExact || isFull) && (
        <Button
          kind="primary"
          disabled={chosen.length < ask.least}
          onClick={() => onAnswer(chosen)}
        >
          {text.chosen({ count: chosen.length })}
        </Button>
      )}
      {ask.none && (
        <Button small onClick={() => onAnswer([])}>
          {ask.none}
        </Button>
      )}
      {ask.lot && (
        <LotButton
          view={view}
          lot={ask.lot}
          seats={ask.seats}
          onDrawn={(seat) => onAnswer([seat, DRAWN])}
        />
      )}
    </div>
  );
}

interface ButtonsProps extends Pick<CueProps, "onAnswer" | "onChoice"> {
  readonly choices: readonly Choice[];
}

export function Buttons(props: ButtonsProps): JSX.Element {
  const { choices, onAnswer, onChoice } = props;
  const [isSending, setSending] = useState(false);
  const [askedAbout, askAbout] = useState(-1);
  const asked = choices[askedAbout];
  async function press(choice: Choice, index: number): Promise<void> {
    if (!choice.moves) return onAnswer([index]);
    setSending(true);
    await attempt(() => onChoice(choice));
    setSending(false);
  }
  return (
    <div class="cue-buttons">
      {choices.map((choice, index) => (
        <Button
          key={choice.label}
          kind={index === 0 ? "primary" : "secondary"}
          small={index > 0}
          disabled={isSending}
          onClick={() => (choice.warning ? askAbout(index) : press(choice, index))}
        >
          {choice.label}
        </Button>
      ))}
      {asked?.warning && (
        <Confirm
          title={asked.warning[0]}
          confirm={asked.label}
          onConfirm={() => press(asked, askedAbout)}
          onClose={() => askAbout(-1)}
        >
          {asked.warning.slice(1).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Confirm>
      )}
    </div>
  );
}
