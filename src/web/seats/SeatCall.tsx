import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import type { MemberView } from "../../rooms/view.ts";
import { listOf } from "../../text/language.ts";
import { appText } from "../../text/messages/app.ts";
import { seatsText } from "../../text/messages/seats.ts";
import { isInCharge } from "../session/room.ts";
import { useAnnounce } from "../ui/Announcer.tsx";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { Circle } from "../ui/Circle.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { type Pickable, PlayerPicker } from "../ui/PlayerPicker.tsx";
import { Screen } from "../ui/Screen.tsx";
import { useIsWide } from "../ui/useIsWide.ts";
import { inOrder, peopleToSeat } from "./order.ts";
import "./SeatCall.css";

interface SeatCallProps {
  readonly connection: Connection;
  readonly isShared: boolean;
}

/** The lobby while everyone taps in turn. Nothing moves under a finger as the order grows. */
export function SeatCall({ connection, isShared }: SeatCallProps): JSX.Element {
  const text = useText(seatsText).call;
  const language = useLanguage();
  const { me, room } = connection;
  const isHosting = isInCharge(connection);
  const wide = useIsWide() && (isShared || isHosting);
  const people = peopleToSeat(connection);
  const seated = (room.seatCall ?? []).flatMap((id) => people.filter((each) => each.id === id));
  const waiting = people.filter((member) => !seated.includes(member));
  const last = seated[seated.length - 1];
  const hint = last ? text.next({ name: nameOf(last) }) : text.first;
  useAnnounce(hint);
  useLayoutEffect(() => {
    ignoreSecondTap();
    return ignoreSecondTap;
  }, []);

  const take = (member: MemberView | undefined): unknown =>
    member && attempt(() => connection.takeSeat(member.id));
  function buttonFor(member: MemberView): JSX.Element {
    const values = { name: nameOf(member), number: seated.indexOf(member) + 1 };
    const isDone = seated.includes(member);
    const own = isDone ? text.mine(values) : text.me;
    const lent = isDone ? text.theirs(values) : text.other(values);
    return (
      <Button key={member.id} kind="primary" disabled={isDone} onClick={() => take(member)}>
        {member.id === me.id && onThisPhone.length === 1 ? own : lent}
      </Button>
    );
  }
  function pickable(member: MemberView, at: number): Pickable {
    const isDone = seated.includes(member);
    const badge = isDone && seated.indexOf(member) + 1;
    return { seat: at, name: nameOf(member), numbered: false, badge, disabled: isDone };
  }
  // A host has a button for every name already, and no space for more large ones.
  const onThisPhone = people.filter(
    ({ id, borrows }) => id === me.id || (borrows === me.id && !isHosting),
  );
  const action = (isHosting || onThisPhone.length > 0) && (
    <>
      {onThisPhone.map(buttonFor)}
      {isHosting && <CallTools connection={connection} />}
    </>
  );
  const tokens = seated.map((member, seat) => ({
    seat,
    name: nameOf(member),
    numbered: true,
    lit: member === last,
  }));
  const shape = `${wide ? "beside" : ""} ${!isHosting && onThisPhone.length < 3 ? "spacious" : ""}`;
  return (
    <Screen title={text.title} hint={hint} action={action} wide={wide} class={`seat-call ${shape}`}>
      {isHosting && (
        <section class="stack seat-call-names">
          <h2 class="eyebrow">{text.forOthers}</h2>
          <PlayerPicker
            label={text.forOthers}
            players={people.map(pickable)}
            onPick={(at) => take(people[at])}
          />
        </section>
      )}
      <Circle players={tokens} places={people.length} fill={wide}>
        <p>
          <strong class="lobby-count">{seated.length}</strong>{" "}
          {text.count({ count: people.length })}
        </p>
      </Circle>
      {!isHosting && waiting.length > 0 && (
        <p class="centred seat-call-waiting">
          {text.waiting({ names: listOf(language, waiting.map(nameOf)) })}
        </p>
      )}
    </Screen>
  );
}

function nameOf({ name }: MemberView): string {
  return name ?? "";
}

function CallTools({ connection }: { readonly connection: Connection }): JSX.Element {
  const text = useText(seatsText).call;
  const { cancel } = useText(appText).ui;
  const called = connection.room.seatCall ?? [];
  const finish = (): Promise<void> =>
    connection.setSeating(inOrder(connection, called).map(({ id }) => id));
  const isBegun = called.length > 0;
  return (
    <div class="seat-call-tools">
      <Button small kind="quiet" onClick={() => attempt(() => connection.callSeats(false))}>
        {cancel}
      </Button>
      <Button small disabled={!isBegun} onClick={() => attempt(() => connection.callSeats())}>
        {text.again}
      </Button>
      <Button small disabled={!isBegun} onClick={() => attempt(finish)}>
        {text.finish}
      </Button>
    </div>
  );
}

const DOUBLE_TAP_MS = 500;

/** The call and the lobby each put a button under the finger that brought them. */
function ignoreSecondTap(): void {
  const { style } = document.body;
  style.pointerEvents = "none";
  setTimeout(() => style.removeProperty("pointer-events"), DOUBLE_TAP_MS);
}
