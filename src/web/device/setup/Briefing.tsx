import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dealingFor } from "../../../rooms/lineup.ts";
import { appText } from "../../../text/messages/app.ts";
import { deviceText } from "../../../text/messages/device.ts";
import { mafiaConsoleText } from "../../../text/messages/mafia-console.ts";
import { partOf } from "../../games/index.ts";
import { type DealWay, DealWays } from "../../games/mafia/console/DealWays.tsx";
import { dealRealCards } from "../../games/mafia/console/room.ts";
import { startWithBots } from "../../session/bots.ts";
import { change, evening, wayOf } from "../../session/device/evening.ts";
import { readyRoom } from "../../session/device/local-room.ts";
import { attempt } from "../../ui/attempt.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/language.ts";
import { Screen } from "../../ui/Screen.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { useShared } from "../../ui/shared.ts";
import { useBusy } from "../../ui/useBusy.ts";
import { StepBar } from "./StepBar.tsx";
import { headCount } from "./seating.ts";

async function deal(way: DealWay): Promise<void> {
  const host = await readyRoom();
  if (way === "parlour") await startWithBots(host);
  else await dealRealCards(host, way === "first-out");
  change({ stage: "playing" });
}

export function Briefing(): JSX.Element {
  const text = useText(deviceText);
  const lobby = useText(appText).lobby;
  const { how } = useText(mafiaConsoleText).lobby;
  const tonight = useShared(evening);
  const [isAsking, setAsking] = useState(false);
  const { run } = useBusy();
  const { rules } = tonight;
  const players = headCount(tonight);
  const { deck } = dealingFor(rules, players);
  const Body = partOf(rules.game, "Briefing");
  const dealBy = (way: DealWay): Promise<void> => run(() => attempt(() => deal(way)));
  const action = (
    <Button
      kind="primary"
      onClick={() => (wayOf(tonight) === "console" ? setAsking(true) : dealBy("parlour"))}
    >
      {lobby.deal}
    </Button>
  );
  return (
    <>
      <StepBar step="briefing" />
      <Screen eyebrow={lobby.briefing} title={text.readOut} action={action}>
        {Body && deck && <Body rules={rules} deck={deck} players={players} />}
      </Screen>
      {isAsking && (
        <Sheet title={how} onClose={() => setAsking(false)}>
          <DealWays ways={["parlour", "cards", "first-out"]} hasPhones={false} onPick={dealBy} />
        </Sheet>
      )}
    </>
  );
}
