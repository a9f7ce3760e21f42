import { isObject } from "../../engine/plain.ts";
import { stored } from "../look/stored.ts";

/** Whether this device has a table of its own, in play or between games. It loads no game. */
export function isGameWaiting(): boolean {
  return stored("device", 1, isObject).get()?.stage === "playing";
}
