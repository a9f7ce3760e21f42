import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dealingFor } from "../../../rooms/lineup.ts";
import { appText } from "../../../text/messages/app.ts";
import { deviceText } from "../../../text/messages/device.ts";
import { mafiaConsoleText } from "../../../text/messages/mafia-console.ts";
import { partOf } from "../../games/index.ts";
import { PaperButton } from "../../paper/PaperButton.tsx";
import { NumbersSwitch } from "../../seats/NumbersSwitch.tsx";
import { change, evening, wayOf } from "../../session/device/evening.ts";
import { useExplanation } from "../../ui/attempt.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { useText } from "../../ui/language.ts";
import { lazy } from "../../ui/lazy.tsx";
import { NameList } from "../../ui/NameList.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { moved } from "../../ui/SeatOrder.tsx";
import { shared, useShared } from "../../ui/shared.ts";
import { WayOptions } from "../WayOptions.tsx";
import { deviceNumbers, showNumbers } from "./numbers.ts";
import { StepBar } from "./StepBar.tsx";
import { addName, headCount, nearestSize, problemAtAnySize } from "./seating.ts";

const RulesEditor = lazy(async () => (await import("../../rules/RulesEditor.tsx")).RulesEditor);
const Odds = lazy(async () => (await import("../../rules/Odds.tsx")).Odds);

/** Names that were typed and not yet added, which outlast a step back. */
const typedNames = shared("");

export function Players(): JSX.Element {
  const text = useText(deviceText);
  const tonight = useShared(evening);
  const lobby = useText(appText).lobby;
  const [editing, edit] = useState<"cards" | "customs" | null>(null);
  const hasNumbers = useShared(deviceNumbers);
  const { rules, names } = tonight;
  const players = headCount(tonight);
  const { deck, problem } = dealingFor(rules, players);
  const why = useExplanation(problemAtAnySize(tonight) ?? problem);
  const missing = (nearestSize(tonight) ?? 0) - names.length;
  const Deck = partOf(rules.game, "Deck");
  const isMafia = rules.game === "mafia";
  const isTyping = useShared(typedNames).trim() !== "";
  const start = deck ? (
    <Button kind="primary" onClick={() => change({ stage: "briefing" })}>
      {players > names.length ? text.startWithBots({ count: players - names.length }) : text.start}
    </Button>
  ) : (
    <p class="waiting">{missing > 0 ? text.needsMore({ count: missing }) : why}</p>
  );
  // A guest whose name is still in the field must not be left out of the deal.
  const action = isTyping ? <p class="waiting">{text.addFirst}</p> : start;
  return (
    <>
      <StepBar step="players">
        <IconButton icon="sliders" label={text.houseRules} onClick={() => edit("customs")} />
      </StepBar>
      <Screen
        eyebrow={text.ways[wayOf(tonight)].title}
        title={useText(mafiaConsoleText).lobby.namesTitle}
        action={action}
      >
        <NameList
          names={names}
          draft={typedNames}
          onAdd={addName}
          onRemove={(index) => change({ names: names.toSpliced(index, 1) })}
          onMove={(from, to) => change({ names: moved(names, from, to) })}
        />
        {names.length > 1 && <NumbersSwitch checked={hasNumbers} onChange={showNumbers} />}
        {Deck && deck && <Deck rules={rules} deck={deck} players={players} />}
        {isMafia && (
          <Button small icon="cards" onClick={() => edit("cards")}>
            {lobby.cards}
          </Button>
        )}
        {isMafia && deck && (
          <Odds rules={rules} players={players} onChange={(rules) => change({ rules })} />
        )}
        {isMafia && tonight.way !== "console" && (
          <div class="panel stack">
            <WayOptions />
          </div>
        )}
        <Button small icon="sliders" onClick={() => edit("customs")}>
          {text.houseRules}
        </Button>
        <PaperButton rules={rules} players={players} />
      </Screen>
      {editing && (
        <RulesEditor
          rules={rules}
          players={players}
          page={editing}
          onChange={(rules) => change({ rules })}
          onClose={() => edit(null)}
        />
      )}
    </>
  );
}
