import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberId } from "../../rooms/room.ts";
import type { MemberView } from "../../rooms/view.ts";
import { appText } from "../../text/messages/app.ts";
import { seatsText } from "../../text/messages/seats.ts";
import { inPlay, nextPlayers, type RoomProps } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import type { Token } from "../ui/PlayerToken.tsx";
import { moved, SeatOrder } from "../ui/SeatOrder.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { NumbersSwitch } from "./NumbersSwitch.tsx";
import { inOrder, peopleToSeat } from "./order.ts";

/** Where the host makes the circle on the screen the circle in the room. */
export function SeatsSheet({ connection, open }: RoomProps): JSX.Element {
  const text = useText(seatsText);
  const lobby = useText(appText).lobby;
  const { me, room, view } = connection;
  // A name stays where it was dropped while the server is asked.
  const [asked, setAsked] = useState<readonly MemberId[] | null>(null);
  const members = inOrder(connection, asked ?? []);
  const players = nextPlayers(connection);
  const dealtIn = members.filter((member) => players.includes(member));

  function tokenOf(member: MemberView, at: number): Token {
    const name = member.name ?? "";
    if (dealtIn.includes(member)) return { seat: dealtIn.indexOf(member), name };
    const note = member.id === room.narrator ? lobby.narrating : lobby.sittingOut;
    return { seat: dealtIn.length + at, name, note, numbered: false };
  }
  async function reorder(from: number, to: number): Promise<void> {
    const order = moved(members, from, to).map(({ id }) => id);
    setAsked(order);
    await attempt(() => connection.setSeating(order));
    setAsked((latest) => (latest === order ? null : latest));
  }
  async function call(): Promise<void> {
    // The button to tap is in the lobby, so everyone is brought there.
    if (view) await connection.abandon();
    if (connection.room.briefing) await connection.brief(false);
    await connection.callSeats();
    open(null);
  }
  const action = !inPlay(connection) && peopleToSeat(connection).length > 1 && (
    <Button icon="phone" onClick={() => attempt(call)}>
      {text.call.start}
    </Button>
  );
  return (
    <Sheet title={text.title} action={action} onClose={() => open(null)}>
      {me.host && (
        <NumbersSwitch
          checked={room.settings.seatNumbers}
          onChange={(seatNumbers) => attempt(() => connection.setSettings({ seatNumbers }))}
        />
      )}
      {inPlay(connection) && <p class="panel">{text.nextDeal}</p>}
      {members.length > 0 ? (
        <SeatOrder players={members.map(tokenOf)} onMove={reorder} />
      ) : (
        <p>{text.nobody}</p>
      )}
    </Sheet>
  );
}
