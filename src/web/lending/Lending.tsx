import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import type { Seat } from "../../engine/game.ts";
import type { MemberId } from "../../rooms/room.ts";
import { appText } from "../../text/messages/app.ts";
import type { Passing } from "../games/passing.ts";
import { borrowersOf, memberById } from "../session/room.ts";
import { useText } from "../ui/language.ts";
import { type Lazy, lazy } from "../ui/lazy.tsx";
import { Screen } from "../ui/Screen.tsx";
import { Borrowing } from "./Borrowing.tsx";
import { Elsewhere } from "./Elsewhere.tsx";
import { SharedPhone, type SharedPhoneProps } from "./SharedPhone.tsx";

interface LendingProps extends Pick<SharedPhoneProps, "connection" | "onShow" | "children"> {
  /** The phone goes from seat to seat. Otherwise this only keeps its borrowers connected. */
  readonly isPassed: boolean;
}

type Held = ReadonlyMap<MemberId | null, Connection | undefined>;

/** A phone that others borrow, or whose own seat is on another. */
export function Lending({ isPassed, ...props }: LendingProps): JSX.Element {
  const { connection, onShow } = props;
  const { entering } = useText(appText).join;
  const [held, setHeld] = useState<Held>(new Map());
  const { me, room, view } = connection;
  const borrowers = borrowersOf(connection, me.id);
  const lender = memberById(connection, memberById(connection, me.id)?.borrows ?? null);
  const seats = new Map<Seat, Connection | undefined>();
  if (me.seat !== null) seats.set(me.seat, connection);
  for (const { id, seat } of borrowers) if (seat !== null) seats.set(seat, held.get(id));

  const hasNothingToHide = !view || seats.size === 0 || lender !== undefined;
  useLayoutEffect(() => {
    if (hasNothingToHide) onShow(null);
  });
  useLayoutEffect(() => () => onShow(null), []);
  if (lender) return <Elsewhere connection={connection} lender={lender} />;

  phoneFor(room.rules.game).preload();
  const table = held.get(null);
  const InPlay = table?.view && phoneFor(table.view.game);
  const keep = (id: MemberId | null, borrowed?: Connection): void =>
    setHeld((all) => new Map(all).set(id, borrowed));
  return (
    <>
      {[null, ...borrowers.map(({ id }) => id)].map((id) => (
        <Borrowing key={`${id}`} connection={connection} id={id} onChange={keep} />
      ))}
      {isPassed &&
        (table?.view && InPlay ? (
          <InPlay key={table.room.era} {...props} table={table} view={table.view} seats={seats} />
        ) : (
          <Screen title={entering} />
        ))}
    </>
  );
}

type PhoneProps = Omit<SharedPhoneProps, "passing">;

const files = import.meta.glob<Passing>("../games/*/Passing.tsx", { import: "passing" });
const phones = new Map(
  Object.entries(files).map(([path, load]) => [
    path,
    lazy(async (): Promise<ComponentType<PhoneProps>> => {
      const passing = await load();
      return (props) => <SharedPhone {...props} passing={passing} />;
    }),
  ]),
);

function phoneFor(game: string): Lazy<PhoneProps> {
  const phone = phones.get(`../games/${game}/Passing.tsx`);
  if (!phone) throw new Error(`The game "${game}" has no Passing.tsx.`);
  return phone;
}
