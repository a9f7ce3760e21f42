import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../../../../client/connection.ts";
import type { Seat } from "../../../../engine/game.ts";
import type { MafiaMove, SeatMove } from "../../../../games/mafia/moves.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { hasPower } from "../../../../games/mafia/roles/index.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { attempt } from "../../../ui/attempt.ts";
import { Button } from "../../../ui/Button.tsx";
import { CommandButton } from "../../../ui/CommandButton.tsx";
import { useText } from "../../../ui/language.ts";
import { PlayerPicker } from "../../../ui/PlayerPicker.tsx";
import { Confirm, Sheet } from "../../../ui/Sheet.tsx";
import { plainToken } from "../parts/tokens.tsx";
import { useWords } from "../words.ts";
import { CardKey } from "./CardKey.tsx";

interface SheetProps {
  readonly connection: Connection;
  readonly view: MafiaView;
  readonly onClose: () => void;
}

/** Every role, what each card means, and the way to any seat's moves. */
export function PlayersSheet(props: SheetProps & { readonly mayHandBack: boolean }): JSX.Element {
  const { connection, view, mayHandBack, onClose } = props;
  const { players: text, cards } = useText(mafiaConsoleText);
  const { names, who } = useWords(view);
  const [opened, open] = useState<Seat | null>(null);
  const players = view.players.map(({ alive, role, side }, seat) => ({
    seat,
    name: who(seat),
    out: !alive,
    disabled: !alive || view.result !== null,
    note: role && (
      <span class={hasPower(role) ? `mafia-side-${side}` : undefined}>{names[role].title}</span>
    ),
  }));
  return (
    <Sheet title={text.title} class="mafia cue-sheet" onClose={onClose}>
      <p class="muted">{text.hint}</p>
      <PlayerPicker label={text.title} players={players} onPick={open} />
      <h3 class="eyebrow">{cards.meaning}</h3>
      <CardKey view={view} />
      {mayHandBack && (
        <CommandButton
          kind="quiet"
          label={text.handBack}
          work={() => connection.setNarrator(null)}
          onDone={onClose}
        />
      )}
      {opened !== null && <SeatSheet {...props} seat={opened} onBack={() => open(null)} />}
    </Sheet>
  );
}

/** The steps that a single move can end with a death. */
const GRAVE: readonly MafiaView["phase"][] = ["night", "vote", "showdown"];

function SeatSheet(
  props: SheetProps & { readonly seat: Seat; readonly onBack: () => void },
): JSX.Element {
  const { connection, view, seat, onBack, onClose } = props;
  const { players: text, cannotHide } = useText(mafiaConsoleText);
  const { who } = useWords(view);
  const [asked, ask] = useState<SeatMove | null>(null);
  const moves = view.moves.filter((move): move is SeatMove & typeof move => move.seat === seat);
  const types = [...new Set(moves.map(({ type }) => type))];
  const aimOf = (move: SeatMove): Seat | undefined => ("target" in move ? move.target : undefined);
  function play(move: MafiaMove): void {
    onBack();
    void attempt(() => connection.play(move));
  }
  function choose(type: SeatMove["type"], target?: Seat): void {
    const move = moves.find((each) => each.type === type && aimOf(each) === target);
    if (move) (GRAVE.includes(view.phase) || type === "show" ? ask : play)(move);
  }
  const aim = asked ? aimOf(asked) : undefined;
  return (
    <Sheet title={who(seat)} onClose={onBack}>
      {types.map((type) => {
        const targets = moves.flatMap((move) => (move.type === type ? (aimOf(move) ?? []) : []));
        return targets.length === 0 ? (
          <Button key={type} onClick={() => choose(type)}>
            {text.moves[type]}
          </Button>
        ) : (
          <section key={type} class="stack">
            <h3 class="eyebrow">{text.moves[type]}</h3>
            <PlayerPicker
              label={text.moves[type]}
              players={targets.map((target) => plainToken(view, target))}
              onPick={(target) => choose(type, target)}
            />
          </section>
        );
      })}
      {types.length === 0 && <p>{text.noMoves}</p>}
      <CommandButton
        kind="quiet"
        label={text.remove}
        ask={[text.removeAsk({ name: who(seat) }), cannotHide]}
        work={() => connection.play({ type: "remove", target: seat })}
        onDone={onClose}
      />
      {asked && (
        <Confirm
          title={text.move({
            name: who(seat),
            does: text.moves[asked.type].toLowerCase(),
            target: aim === undefined ? "" : who(aim),
          })}
          confirm={text.play}
          onConfirm={() => play(asked)}
          onClose={() => ask(null)}
        >
          <p>{asked.type === "show" ? text.showsAll : text.mayKill}</p>
        </Confirm>
      )}
    </Sheet>
  );
}
