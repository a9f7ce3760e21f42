import type { JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import type { MemberView } from "../../rooms/view.ts";
import { appText } from "../../text/messages/app.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { lazy } from "../ui/lazy.tsx";
import { Screen } from "../ui/Screen.tsx";

// It names every moment's drawing, which no other part of a guest's first load needs.
const Moment = lazy(async () => (await import("../art/Moment.tsx")).Moment);

interface AskingProps {
  readonly connection: Connection;
  readonly owner: MemberView;
}

/** A new device waits for the host to give it its owner's seat. */
export function Asking({ connection, owner }: AskingProps): JSX.Element {
  const text = useText(appText).room;
  const needsNewHost = owner.host && connection.room.takeOverAt !== null;
  const giveUp = (): Promise<boolean> => attempt(() => connection.askForSeat(null));
  return (
    <Screen
      title={text.asking({ name: owner.name ?? "" })}
      hint={needsNewHost ? text.askingHostHint : text.askingHint}
      action={<Button onClick={giveUp}>{text.watchInstead}</Button>}
      centred
    >
      <Moment kind="pass-device" class="asking-art" />
    </Screen>
  );
}
