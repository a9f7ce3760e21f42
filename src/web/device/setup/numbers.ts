import { useSeatNumbers } from "../../ui/seat-numbers.ts";
import { type Shared, shared, useShared } from "../../ui/shared.ts";
import { isFlag, stored } from "../../ui/stored.ts";

const kept = stored("seat-numbers", 1, isFlag);

/** Whether the table that plays on this device speaks by number. A room has its own setting. */
export const deviceNumbers: Shared<boolean> = shared(kept.get() ?? false);

export function showNumbers(on: boolean): void {
  kept.set(on);
  deviceNumbers.set(on);
}

export function useDeviceNumbers(): void {
  useSeatNumbers(useShared(deviceNumbers));
}
