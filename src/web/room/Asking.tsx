import type { JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import type { MemberView } from "../../rooms/view.ts";
import { roomText } from "../../text/app/room/index.ts";
import { Moment } from "../art/Moment.tsx";
import { attempt } from "../look/attempt.ts";
import { Button } from "../look/Button.tsx";
import { useText } from "../look/language.ts";
import { Screen } from "../look/Screen.tsx";

interface AskingProps {
  readonly connection: Connection;
  readonly owner: MemberView;
}

/** A new device waits for the host to give it its owner's seat. */
export function Asking({ connection, owner }: AskingProps): JSX.Element {
  const text = useText(roomText);
  const needsNewHost = owner.host && connection.room.takeOverAt !== null;
  const giveUp = (): Promise<boolean> => attempt(() => connection.askForSeat(null));
  return (
    <Screen
      title={text.asking(owner.name ?? "")}
      hint={needsNewHost ? text.askingHostHint : text.askingHint}
      action={<Button onClick={giveUp}>{text.watchInstead}</Button>}
      centred
    >
      <Moment kind="pass-device" class="asking-art" />
    </Screen>
  );
}
