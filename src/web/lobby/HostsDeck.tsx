import type { JSX } from "preact";
import { dealingFor } from "../../rooms/lineup.ts";
import { appText } from "../../text/messages/app.ts";
import { partOf } from "../games/index.ts";
import { Odds } from "../rules/Odds.tsx";
import { nextPlayers, type RoomProps } from "../session/room.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { useAddresses } from "./addresses.ts";

/** The deck that Start would deal, bots and all, with its verdict and the way to change it. */
export function HostsDeck({ connection, open }: RoomProps): JSX.Element {
  const text = useText(appText).lobby;
  const { chosen } = useAddresses();
  const { rules, table } = connection.room;
  const players = table.fit ?? table.players;
  const { deck } = dealingFor(rules, players);
  const people = nextPlayers(connection).filter(({ bot }) => !bot).length;
  const Deck = partOf(rules.game, "Deck");
  return (
    <>
      <div class="lobby-deck">
        {Deck && deck && <Deck rules={rules} deck={deck} players={players} />}
        {rules.game === "mafia" && (
          <Button small icon="cards" onClick={() => open({ type: "cards" })}>
            {text.cards}
          </Button>
        )}
      </div>
      {deck && (
        <Odds
          rules={rules}
          players={players}
          bots={players - people}
          address={`${chosen}/`}
          onChange={connection.setRules}
        />
      )}
    </>
  );
}
