import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import type { Seat } from "../../engine/game.ts";
import type { AnyView } from "../../games/index.ts";
import { factsOf } from "../games/facts.ts";
import type { Hand } from "../games/index.ts";
import type { Passing } from "../games/passing.ts";
import { useRoomTime } from "../session/hooks.ts";
import { beatNow } from "../session/room.ts";
import { Between } from "./Between.tsx";
import { InHand } from "./InHand.tsx";
import "./lending.css";
import { useTurns } from "./useTurns.ts";

export interface SharedPhoneProps {
  /** The lender's. */
  readonly connection: Connection;
  /** The table's, from which everything but a seat's own screen is drawn. */
  readonly table: Connection;
  readonly view: AnyView;
  /** Each seat that plays here, and its connection once that is open. */
  readonly seats: ReadonlyMap<Seat, Connection | undefined>;
  readonly passing: Passing;
  /** Says whose view is on the screen, or with null that the phone is its owner's alone again. */
  readonly onShow: (shown: Connection | null) => void;
  /** Draws the match as one connection sees it. */
  readonly children: (shown: Connection, hand?: Hand) => JSX.Element | null;
}

/** One phone, several seats, and never more than one of them on the screen. */
export function SharedPhone(props: SharedPhoneProps): JSX.Element {
  const { connection, table, view, passing, onShow, children: draw } = props;
  const { room } = table;
  const seats = [...props.seats.keys()].sort((a, b) => a - b);
  const sharing = { passing, view, seats };
  const isPublic = Boolean(beatNow(table) || view.result) || room.regrouping.length > 0;
  const turns = useTurns(sharing, isPublic, !room.paused && room.narrator === null);
  const { holder, call } = turns;
  const own = holder === null || view.result ? undefined : props.seats.get(holder);
  const shown = own ?? table;
  useRoomTime(table);
  useRoomTime(shown);

  // When the last borrower goes, they may still be holding the phone, so the cover has to come first.
  const isOwnersAlone = seats.every((seat) => seat === connection.me.seat);
  const isBack = isOwnersAlone && (own !== undefined || view.result !== null);
  // After the game its owner can chat again, as nothing is secret any more.
  const talker = view.result ? connection : shown;
  useLayoutEffect(() => onShow(isBack ? null : talker), [isBack, talker]);

  const [tapped, setTapped] = useState<readonly string[]>([]);
  const turn = `${view.step} ${holder}`;
  const hand: Hand = {
    hasTapped: tapped.includes(turn),
    onTapped: () => setTapped((all) => [...all, turn]),
  };

  return (
    <div class={`lent ${own ? "in-hand" : "between"}`}>
      {own && holder !== null ? (
        <InHand
          key={`seat ${holder}`}
          sharing={sharing}
          seat={holder}
          next={call?.seat}
          hasAnswered={hand.hasTapped || turns.hasMoved}
          onDone={turns.done}
        >
          {draw(own, hand)}
        </InHand>
      ) : (
        <Between
          sharing={sharing}
          room={factsOf(connection, table)}
          call={call}
          isPublic={isPublic}
          onTake={turns.take}
        >
          {draw(table)}
        </Between>
      )}
    </div>
  );
}
