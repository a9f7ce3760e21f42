import type { JSX } from "preact";
import { afterText } from "../../text/messages/after.ts";
import type { RoomProps } from "../session/room.ts";
import { useAnswer } from "../session/season.ts";
import { useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { OpenedMatch } from "./OpenedMatch.tsx";
import { Pending } from "./Pending.tsx";
import "./SeasonSheet.css";

/** The last match that was finished, for one who was still reading when the host moved on. */
export function LastMatch({ connection, open }: RoomProps): JSX.Element {
  const text = useText(afterText);
  const answer = useAnswer(() => connection.pastGames(), null);
  const close = (): void => open(null);
  const match = answer.value?.[0];
  if (match) return <OpenedMatch source={connection} listed={match} onClose={close} />;
  return (
    <Sheet title={text.lastGame} onClose={close}>
      {answer.value ? <p class="centred">{text.noLastGame}</p> : <Pending {...answer} />}
    </Sheet>
  );
}
