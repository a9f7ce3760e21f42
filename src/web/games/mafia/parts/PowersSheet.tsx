// Nothing here may depend on the viewer's role until they confirm, and by then the table knows it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { weightOf } from "../../../../games/mafia/day/count.ts";
import { type DayPower, dayPowersOf } from "../../../../games/mafia/day/powers.ts";
import { livingOf } from "../../../../games/mafia/reading.ts";
import { say } from "../../../../text/message.ts";
import { RoleArt } from "../../../art/RoleArt.tsx";
import { toast } from "../../../ui/Announcer.tsx";
import { Button } from "../../../ui/Button.tsx";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { Confirm, Sheet } from "../../../ui/Sheet.tsx";
import { moveOf } from "../moves.ts";
import type { StepProps } from "../props.ts";
import { useWords } from "../words.ts";
import { knownToken } from "./tokens.tsx";

interface PowersProps extends StepProps {
  readonly onClose: () => void;
}

/** Every power that the deck has by day: showing a card, a duel and a confession. */
export function PowersSheet({ view, play, onClose }: PowersProps): JSX.Element {
  const words = useWords(view);
  const { names, who } = words;
  const text = words.text.powers;
  const [power, setPower] = useState<DayPower | null>(null);
  const [target, setTarget] = useState<Seat | undefined>(undefined);
  if (power === null) {
    return (
      <Sheet key="list" title={text.open} onClose={onClose}>
        <p class="muted">{text.about}</p>
        {dayPowersOf(view).map((each) => (
          <Button key={each.type} class="mafia-power" onClick={() => setPower(each)}>
            <RoleArt theme={view.rules.theme} role={each.role} />
            <span>
              {text[each.type].title} <small>{names[each.role].title}</small>
            </span>
          </Button>
        ))}
      </Sheet>
    );
  }
  const { title, does } = text[power.type];
  const effect = (
    <p>{say(does, { mafia: names.sides.mafia, votes: weightOf(view.rules, false, power.role) })}</p>
  );
  if (power.type === "duel" && target === undefined) {
    const others = livingOf(view).filter((seat) => seat !== view.you);
    return (
      <Sheet key="names" title={text.pick} onClose={onClose}>
        {effect}
        <PlayerPicker
          label={text.pick}
          players={others.map((seat) => knownToken(view, seat, words))}
          onPick={setTarget}
        />
      </Sheet>
    );
  }
  const use = (): void => {
    const move = moveOf(view, power.type, target);
    if (move) void play(move);
    else toast(text.cannot);
  };
  return (
    <Confirm
      danger
      title={title}
      confirm={
        target === undefined
          ? text.confirm({ power: title })
          : text.confirmAt({ power: title, name: who(target) })
      }
      onConfirm={use}
      onClose={onClose}
    >
      {effect}
      <p class="muted">{text.final}</p>
    </Confirm>
  );
}
