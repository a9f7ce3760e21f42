import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../games/index.ts";
import { homeText } from "../../text/messages/home.ts";
import { hostText } from "../../text/messages/host.ts";
import { nearestPreset } from "../../text/rules/title.ts";
import { GameCards } from "../rules/GameCards.tsx";
import { isKept } from "../rules/kept-store.ts";
import type { RoomProps } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import { useText } from "../ui/language.ts";
import { Confirm, Sheet } from "../ui/Sheet.tsx";

/** Another game for the same room. It asks before house rules that are kept nowhere are lost. */
export function ChangeGame({ connection, open }: RoomProps): JSX.Element {
  const text = useText(hostText);
  const { replace } = useText(homeText);
  const [wanted, setWanted] = useState<string | Rules | null>(null);
  const { rules } = connection.room;
  const close = (): void => open(null);
  const change = (game: string | Rules): void =>
    void attempt(() => connection.setRules(game).then(close));
  const isOwn = rules.name !== undefined || nearestPreset(rules).changed.length > 0;
  return (
    <>
      <Sheet title={text.changeGame} wide onClose={close}>
        <GameCards current={rules} onPick={isOwn && !isKept(rules) ? setWanted : change} />
      </Sheet>
      {wanted && (
        <Confirm
          title={replace.title}
          confirm={replace.confirm}
          onConfirm={() => change(wanted)}
          onClose={() => setWanted(null)}
        >
          <p>{replace.lost}</p>
        </Confirm>
      )}
    </>
  );
}
