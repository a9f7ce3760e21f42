import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dealingFor } from "../../../rooms/table.ts";
import { lobbyText } from "../../../text/app/lobby/index.ts";
import { consoleText } from "../../../text/console/index.ts";
import { deviceText } from "../../../text/device/index.ts";
import { type DealWay, DealWays } from "../../console/DealWays.tsx";
import { dealRealCards } from "../../console/room.ts";
import { partOf } from "../../games/index.ts";
import { attempt } from "../../look/attempt.ts";
import { Button } from "../../look/Button.tsx";
import { useText } from "../../look/language.ts";
import { Screen } from "../../look/Screen.tsx";
import { Sheet } from "../../look/Sheet.tsx";
import { useShared } from "../../look/shared.ts";
import { useBusy } from "../../look/useBusy.ts";
import { Bar } from "../Bar.tsx";
import { change, evening, wayOf } from "../evening.ts";
import { readyRoom } from "../local-room.ts";
import { headCount } from "./seating.ts";

async function deal(way: DealWay): Promise<void> {
  const host = await readyRoom();
  if (way === "parlour") await host.start({ fit: true });
  else await dealRealCards(host, way === "first-out");
  change({ stage: "playing" });
}

export function Briefing(): JSX.Element {
  const text = useText(deviceText);
  const lobby = useText(lobbyText);
  const { how } = useText(consoleText).lobby;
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
      <Bar onBack={() => change({ stage: "players" })} />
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
