import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BasePlayer, Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import { deviceText } from "../../text/messages/device.ts";
import { mafiaConsoleText } from "../../text/messages/mafia-console.ts";
import { playAgain } from "../games/GameScreen.tsx";
import { partOf } from "../games/index.ts";
import type { Journal } from "../games/mafia/console/journal.ts";
import { handNarrating, isNarrated } from "../games/mafia/device/narrated.ts";
import { change, evening } from "../session/device/evening.ts";
import type { LocalRoom } from "../session/device/local-room.ts";
import { attempt } from "../ui/attempt.ts";
import { CommandButton } from "../ui/CommandButton.tsx";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import { useText } from "../ui/language.ts";
import { lazy } from "../ui/lazy.tsx";
import { PlayerPicker } from "../ui/PlayerPicker.tsx";
import { Confirm, Sheet } from "../ui/Sheet.tsx";
import { useShared } from "../ui/shared.ts";
import { Way } from "../ui/Way.tsx";
import { StandingsWay } from "./Standings.tsx";
import { WayOptions } from "./WayOptions.tsx";

const TonightsRules = lazy(async () => (await import("../rules/TonightsRules.tsx")).TonightsRules);

interface MenuProps {
  readonly room: LocalRoom;
  readonly journal: Journal;
  readonly onClose: () => void;
}

export function Menu({ room, journal, onClose }: MenuProps): JSX.Element {
  const text = useText(deviceText).menu;
  const { players, firstOut } = useText(mafiaConsoleText);
  const tonight = useShared(evening);
  const [opened, open] = useState<"rules" | "remove" | null>(null);
  const { view } = room.table;
  const { rules } = room.host.room;
  const Guide = partOf(rules.game, "Guide");
  const isInPlay = view !== null && view.result === null;
  const hasNarrator = isNarrated(tonight, journal);
  const isOver = Boolean(view?.result);
  return (
    <Sheet title={text.title} onClose={onClose}>
      <div class="ways">
        <Way icon="book" title={text.rules} onClick={() => open("rules")} />
        <StandingsWay onOpen={onClose} />
        {isInPlay && <Way icon="people" title={text.remove} onClick={() => open("remove")} />}
      </div>
      {isInPlay && view.game === "mafia" && (
        <>
          {!hasNarrator && <WayOptions />}
          <CommandButton
            label={hasNarrator ? players.handBack : text.narrate}
            ask={hasNarrator ? undefined : [text.narrateAsk, firstOut.warning]}
            work={() => handNarrating(room, journal, !hasNarrator)}
            onDone={onClose}
          />
        </>
      )}
      {isInPlay && (
        <CommandButton
          label={text.dealAgain}
          ask={[text.dealAgainAsk, text.noWinner]}
          work={() => playAgain(room)}
          onDone={onClose}
        />
      )}
      <CommandButton
        kind="quiet"
        label={isOver ? text.otherGame : text.abandon}
        ask={isOver ? undefined : [text.abandonAsk, text.noWinner]}
        work={async () => {
          change({ stage: "game" });
          await room.host.abandon();
        }}
        onDone={onClose}
      />
      <LanguageChoice />
      {opened === "rules" && (
        <Sheet title={text.rules} onClose={() => open(null)}>
          {Guide && <Guide rules={rules} players={view?.players.length} />}
          <TonightsRules rules={rules} players={view?.players.length} />
        </Sheet>
      )}
      {opened === "remove" && <Remove room={room} onClose={() => open(null)} onDone={onClose} />}
    </Sheet>
  );
}

interface RemoveProps extends Pick<MenuProps, "room" | "onClose"> {
  readonly onDone: () => void;
}

function Remove({ room, onClose, onDone }: RemoveProps): JSX.Element {
  const title = useText(deviceText).menu.remove;
  const { players: text } = useText(mafiaConsoleText);
  const { noReturn } = useText(deviceText).menu;
  const [target, setTarget] = useState<Seat | null>(null);
  const players: readonly BasePlayer[] = room.table.view?.players ?? [];
  const living = players.flatMap(({ name, alive }, seat) => (alive ? [{ seat, name }] : []));
  function remove(seat: Seat): void {
    onDone();
    void attempt(() => room.host.play({ type: "remove", target: seat }));
  }
  return (
    <Sheet title={title} onClose={onClose}>
      <PlayerPicker label={title} players={living} onPick={setTarget} />
      {target !== null && (
        <Confirm
          title={text.removeAsk({ name: at(players, target).name })}
          confirm={text.remove}
          danger
          onConfirm={() => remove(target)}
          onClose={() => setTarget(null)}
        >
          <p>{noReturn}</p>
        </Confirm>
      )}
    </Sheet>
  );
}
