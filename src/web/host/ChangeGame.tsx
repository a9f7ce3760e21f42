import type { JSX } from "preact";
import type { Rules } from "../../games/index.ts";
import { hostText } from "../../text/messages/host.ts";
import { GameCards } from "../rules/GameCards.tsx";
import { useReplacing } from "../rules/useReplacing.tsx";
import type { RoomProps } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import { useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";

/** Another game for the same room. */
export function ChangeGame({ connection, open }: RoomProps): JSX.Element {
  const text = useText(hostText);
  const { rules } = connection.room;
  const close = (): void => open(null);
  const { replace, question } = useReplacing(rules, (game: string | Rules) =>
    attempt(() => connection.setRules(game).then(close)),
  );
  return (
    <Sheet title={text.changeGame} wide onClose={close}>
      <GameCards current={rules} onPick={replace} />
      {question}
    </Sheet>
  );
}
