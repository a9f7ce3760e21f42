import type { JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import type { MemberView } from "../../rooms/view.ts";
import { listOf } from "../../text/language.ts";
import { appText } from "../../text/messages/app.ts";
import { lendingText } from "../../text/messages/lending.ts";
import { borrowersOf, isAway, nextPlayers } from "../session/room.ts";
import { useLanguage, useText } from "../ui/language.ts";
import { PlayerPicker } from "../ui/PlayerPicker.tsx";

interface PhonePickerProps {
  readonly connection: Connection;
  readonly phones: readonly MemberView[];
  readonly picked: MemberView | undefined;
  readonly onPick: (phone: MemberView) => void;
}

/** The phones that could take another seat, with who shares each already. */
export function PhonePicker(props: PhonePickerProps): JSX.Element {
  const { connection, phones, picked, onPick } = props;
  const text = useText(lendingText).phones;
  const { away } = useText(appText).lobby;
  const language = useLanguage();
  if (phones.length === 0) return <p class="panel">{text.none}</p>;

  // Each has the emblem that they have at the table. Those with no seat come after.
  const players = nextPlayers(connection);
  const seatOf = (phone: MemberView): number => {
    const seat = connection.view ? (phone.seat ?? -1) : players.indexOf(phone);
    return seat < 0 ? connection.room.members.length + phones.indexOf(phone) : seat;
  };
  const noteOn = (phone: MemberView): string | undefined => {
    if (isAway(phone)) return away;
    const names = borrowersOf(connection, phone.id).map(({ name }) => name ?? "");
    return names.length > 0 ? text.shared({ names: listOf(language, names) }) : undefined;
  };
  const tokens = phones.map((phone) => ({
    seat: seatOf(phone),
    name: phone.name ?? "",
    ...(seatOf(phone) >= connection.room.members.length && { numbered: false }),
    you: phone.id === connection.me.id,
    note: noteOn(phone),
  }));
  const pick = (seat: number): void => {
    const phone = phones.find((each) => seatOf(each) === seat);
    if (phone) onPick(phone);
  };
  return (
    <div class="field">
      <p class="field-label">{text.whose}</p>
      <PlayerPicker
        label={text.whose}
        players={tokens}
        picked={picked ? seatOf(picked) : null}
        onPick={pick}
      />
    </div>
  );
}
