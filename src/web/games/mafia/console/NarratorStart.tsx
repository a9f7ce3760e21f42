import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../../../../client/connection.ts";
import { dealingFor } from "../../../../rooms/lineup.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { briefWithBots } from "../../../session/bots.ts";
import { borrowersOf, hasPhone, nextPlayers } from "../../../session/room.ts";
import { attempt, useExplanation } from "../../../ui/attempt.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import { type DealWay, DealWays } from "./DealWays.tsx";
import { NamesSheet } from "./NamesSheet.tsx";
import { dealRealCards } from "./room.ts";

import "./NarratorStart.css";

/** A narrator's buttons in the lobby: players with no phone, and how to deal. */
export function NarratorStart({ connection }: { readonly connection: Connection }): JSX.Element {
  const text = useText(mafiaConsoleText).lobby;
  const [opened, open] = useState<"names" | "ways" | null>(null);
  const { me, room } = connection;
  const players = nextPlayers(connection);
  const why = useExplanation(room.table.problem);
  const hasBots = players.some(({ bot }) => bot);
  const withOwner = players.length + (me.name === null ? 0 : 1);
  // The phone is handed to whoever is out first, so it cannot also be a neighbour's.
  const isLent = borrowersOf(connection, me.id).length > 0;
  const possible: Record<DealWay, boolean> = {
    parlour: room.table.fit !== null,
    cards: !hasBots && room.table.deck !== null,
    "first-out": !hasBots && !isLent && dealingFor(room.rules, withOwner).deck !== null,
  };
  const ways = (["parlour", "cards", "first-out"] as const).filter((way) => possible[way]);
  const missing = (room.table.fit ?? 0) - players.length;
  const close = (): void => open(null);
  const deal = (way: DealWay): Promise<boolean> =>
    attempt(() =>
      way === "parlour"
        ? briefWithBots(connection)
        : dealRealCards(connection, way === "first-out"),
    );
  return (
    <>
      <div class="cue-start">
        <Button kind={why ? "primary" : "secondary"} onClick={() => open("names")}>
          {text.names}
        </Button>
        <Button kind={why ? "secondary" : "primary"} onClick={() => open("ways")}>
          {text.deal}
        </Button>
      </div>
      {opened === "names" && <NamesSheet connection={connection} onClose={close} />}
      {opened === "ways" && (
        <Sheet title={text.how} onClose={close}>
          {why && (
            <p>
              {why} {missing > 0 && text.botsFill}
            </p>
          )}
          <DealWays ways={ways} hasPhones={players.some(hasPhone)} onPick={deal} />
        </Sheet>
      )}
    </>
  );
}
