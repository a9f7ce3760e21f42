import { useLayoutEffect } from "preact/hooks";
import { type Shared, shared } from "./shared.ts";

/** Whether every player on this page is drawn with the number of their seat. */
export const seatNumbers: Shared<boolean> = shared(false);

/** Shows the numbers, or not, for as long as the component is drawn. */
export function useSeatNumbers(on: boolean): void {
  useLayoutEffect(() => {
    if (!on) return undefined;
    seatNumbers.set(true);
    return () => seatNumbers.set(false);
  }, [on]);
}
