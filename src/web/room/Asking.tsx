import type { JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import type { MemberView } from "../../rooms/view.ts";
import { hostText } from "../../text/messages/host.ts";
import { Moment } from "../art/Moment.tsx";
import { askersFor } from "../session/members.ts";
import { inPlay, localTime } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { Countdown } from "../ui/Countdown.tsx";
import { useText } from "../ui/language.ts";
import { Screen } from "../ui/Screen.tsx";

interface AskingProps {
  readonly connection: Connection;
  readonly owner: MemberView;
}

/** A new device waits for the host to give it its owner's seat, or takes over if nobody is left. */
export function Asking({ connection, owner }: AskingProps): JSX.Element {
  const text = useText(hostText).asking;
  const { takeOverAt, members } = connection.room;
  const isDeserted = !members.some(({ name, connected }) => name !== null && connected);
  const ownTurnAt = isDeserted && (owner.host || !inPlay(connection)) ? takeOverAt : null;
  const mayTakeOver = ownTurnAt !== null && connection.now() >= ownTurnAt;
  const hint = (): string => {
    if (ownTurnAt !== null) return mayTakeOver ? text.nobody : text.nobodyYet;
    return owner.host && takeOverAt !== null ? text.hostsSeat : text.tellHost;
  };
  const action = (
    <>
      {mayTakeOver && (
        <Button kind="primary" onClick={() => attempt(connection.takeOver)}>
          {text.takeOver}
        </Button>
      )}
      <Button onClick={() => attempt(() => connection.askForSeat(null))}>{text.watch}</Button>
    </>
  );
  return (
    <Screen title={text.title({ name: owner.name ?? "" })} hint={hint()} action={action} centred>
      <Moment kind="pass-device" class="asking-art" />
      {askersFor(connection, owner).length > 1 && (
        <p class="panel centred">{text.number({ number: connection.me.id })}</p>
      )}
      {ownTurnAt !== null && !mayTakeOver && (
        <p class="centred">
          <Countdown endsAt={localTime(connection, ownTurnAt)} />
        </p>
      )}
    </Screen>
  );
}
