import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../../client/connection.ts";
import type { Seat } from "../../engine/game.ts";
import type { MafiaMove, SeatMove } from "../../games/mafia/moves.ts";
import type { MafiaView } from "../../games/mafia/parts.ts";
import { hasPower } from "../../games/mafia/roles/index.ts";
import { consoleText } from "../../text/console/index.ts";
import { plainToken } from "../games/mafia/parts/tokens.tsx";
import { useWords } from "../games/mafia/words.ts";
import { attempt } from "../look/attempt.ts";
import { Button } from "../look/Button.tsx";
import { useText } from "../look/language.ts";
import { PlayerPicker } from "../look/PlayerPicker.tsx";
import { Confirm, Sheet } from "../look/Sheet.tsx";
import { Deed } from "../steering/Deed.tsx";
import { CardKey } from "./CardKey.tsx";

interface SheetProps {
  readonly connection: Connection;
  readonly view: MafiaView;
  readonly onClose: () => void;
}

/** Every role, what each card means, and the way to any seat's moves. */
export function PlayersSheet(props: SheetProps & { readonly mayHandBack: boolean }): JSX.Element {
  const { connection, view, mayHandBack, onClose } = props;
  const { players: text, cards } = useText(consoleText);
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
        <Deed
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
  const { players: text, cannotHide } = useText(consoleText);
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
      <Deed
        kind="quiet"
        label={text.remove}
        ask={[text.removeAsk(who(seat)), cannotHide]}
        work={() => connection.play({ type: "remove", target: seat })}
        onDone={onClose}
      />
      {asked && (
        <Confirm
          title={text.move(who(seat), text.moves[asked.type], aim === undefined ? "" : who(aim))}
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
