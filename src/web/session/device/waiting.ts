import { isObject } from "../../../engine/plain.ts";
import { type Stored, stored } from "../../ui/stored.ts";

/** Where the evening is kept. It is named here, since checking a whole evening loads the games. */
export function storedEvening<T>(is: (value: unknown) => value is T): Stored<T> {
  return stored("device", 1, is);
}

/** Whether this device has a table of its own, in play or between matches. It loads no game. */
export function isMatchWaiting(): boolean {
  return storedEvening(isObject).get()?.stage === "playing";
}
