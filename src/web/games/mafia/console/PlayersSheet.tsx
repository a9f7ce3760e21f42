import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { PLAIN_ROLE } from "../../../../games/mafia/rules.ts";
import { listOf } from "../../../../text/language.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { CommandButton } from "../../../ui/CommandButton.tsx";
import { useText } from "../../../ui/language.ts";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { useWords } from "../words.ts";
import { CardKey } from "./CardKey.tsx";
import { SeatSheet, type SheetProps } from "./SeatSheet.tsx";

interface PlayersSheetProps extends SheetProps {
  readonly onHandBack: (() => Promise<void>) | undefined;
}

/** Every role, what each card means, and the way to any seat's moves. */
export function PlayersSheet(props: PlayersSheetProps): JSX.Element {
  const { view, onHandBack, onClose } = props;
  const { players: text, cards } = useText(mafiaConsoleText);
  const { names, who, language } = useWords(view);
  const [opened, open] = useState<Seat | null>(null);
  const players = view.players.map((player, seat) => {
    const { alive, role = PLAIN_ROLE, side } = player;
    const facts = [
      names[role].title,
      ...(seat === view.captain ? [names.captain] : []),
      ...(["lover", "charmed", "voteless"] as const).flatMap((key) =>
        player[key] ? text[key] : [],
      ),
    ];
    const tint = role === PLAIN_ROLE ? undefined : `mafia-side-${side}`;
    return {
      seat,
      name: who(seat),
      out: !alive,
      // The dead have moves in their last turn.
      disabled: view.result !== null || (!alive && seat !== view.speaker),
      note: <span class={tint}>{listOf(language, facts, "commas")}</span>,
    };
  });
  return (
    <Sheet title={text.title} class="mafia cue-sheet" onClose={onClose}>
      <p class="muted">{text.hint}</p>
      <PlayerPicker label={text.title} players={players} onPick={open} />
      <h3 class="eyebrow">{cards.meaning}</h3>
      <CardKey view={view} />
      {onHandBack && (
        <CommandButton kind="quiet" label={text.handBack} work={onHandBack} onDone={onClose} />
      )}
      {opened !== null && <SeatSheet {...props} seat={opened} onBack={() => open(null)} />}
    </Sheet>
  );
}
