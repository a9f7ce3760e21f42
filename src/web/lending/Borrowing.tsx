import { useEffect } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import type { MemberId } from "../../rooms/room.ts";

interface BorrowingProps {
  /** The lender's. */
  readonly connection: Connection;
  /** Null for the table's view. */
  readonly id: MemberId | null;
  /** Called at every change, and with no connection while there is none. */
  readonly onChange: (id: MemberId | null, held?: Connection) => void;
}

const RETRY_MS = 2000;

/** Holds one borrowed connection for as long as it is drawn. */
export function Borrowing({ connection, id, onChange }: BorrowingProps): null {
  useEffect(() => {
    let isWanted = true;
    let held: Connection | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    // It comes back by itself after a drop, but not if it was never made, or lent away and back.
    function retry(): void {
      clearTimeout(timer);
      if (isWanted) timer = setTimeout(open, RETRY_MS);
    }
    function hold(borrowed: Connection): void {
      held = borrowed;
      const report = (): void => {
        onChange(id, borrowed.ended || !isWanted ? undefined : borrowed);
        if (borrowed.ended) retry();
      };
      borrowed.subscribe(report);
      report();
      if (!isWanted) borrowed.close();
    }
    function open(): void {
      connection.borrow(id).then(hold, retry);
    }
    open();
    return () => {
      isWanted = false;
      clearTimeout(timer);
      held?.close();
      onChange(id);
    };
  }, [connection, id]);
  return null;
}
