import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import { lendingText } from "../../text/messages/lending.ts";
import { Cover, TakeButton } from "../games/Cover.tsx";
import type { RoomFacts } from "../games/index.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { PlayerToken } from "../ui/PlayerToken.tsx";
import { type Call, type Sharing, scopeOf } from "./turns.ts";

interface BetweenProps {
  readonly sharing: Sharing;
  readonly room: RoomFacts;
  readonly call: Call | null;
  /** A beat or the result, which calls nobody and offers nothing. */
  readonly isPublic: boolean;
  /** A tap has brought another screen. */
  readonly onTake: (seat: Seat) => void;
  /** The table, as a spectator sees it. */
  readonly children: ComponentChildren;
}

/** A seat's cover or, with no seat, the table, for as long as the game stands where it is. */
interface Wish {
  readonly seat: Seat | null;
  readonly during: string;
}

/** The phone while it is nobody's: a cover that says whom it is for, or the table. */
export function Between(props: BetweenProps): JSX.Element {
  const { sharing, room, call, isPublic, onTake, children } = props;
  const { passing, view, seats } = sharing;
  const text = useText(lendingText).between;
  const language = useLanguage();
  const [made, wish] = useState<Wish | null>(null);
  const during = [call?.seat, call?.why, ...seats.map((seat) => scopeOf(sharing, seat))].join();
  const wished = made?.during === during ? made : null;
  const turnTo = (seat: Seat | null): void => wish({ seat, during });
  // A name only turns the cover to that player, so that a slip of the thumb opens nothing.
  const namesBut = (called: Seat | undefined): JSX.Element[] =>
    seats
      .filter((seat) => seat !== called)
      .map((seat) => (
        <Button key={seat} small class="lent-name" onClick={() => turnTo(seat)}>
          <PlayerToken seat={seat} name={nameOf(seat)} out={!at(view.players, seat).alive} />
        </Button>
      ));
  const nameOf = (seat: Seat): string => at(view.players, seat).name;

  const covered = wished ? wished.seat : passing.Call ? (call?.seat ?? null) : null;
  if (covered !== null && !isPublic) {
    const Calling = passing.Call ?? Cover;
    const others = (
      <div class="lent-names">
        {namesBut(covered)}
        <Button kind="quiet" small onClick={() => turnTo(null)}>
          {text.seeTable}
        </Button>
      </div>
    );
    return (
      <Calling
        view={view}
        room={room}
        why={covered === call?.seat ? call.why : "asked"}
        seat={covered}
        name={nameOf(covered)}
        action={others}
        onTake={() => onTake(covered)}
      />
    );
  }
  return (
    <>
      {children}
      {!isPublic && (
        <footer class="dock lent-dock">
          {call ? (
            <>
              <p>{text.passTo({ name: nameOf(call.seat) })}</p>
              <TakeButton name={nameOf(call.seat)} onTake={() => onTake(call.seat)} />
            </>
          ) : (
            <p>{passing.offerOf(view, language, seats)}</p>
          )}
          <div class="lent-names">{namesBut(call?.seat)}</div>
        </footer>
      )}
    </>
  );
}
