import { isObject } from "../../engine/plain.ts";
import { stored } from "../look/stored.ts";

/** Whether this device has a game of its own under way. It loads none of that game's code. */
export function isGameWaiting(): boolean {
  return stored("device", 1, isObject).get()?.stage === "playing";
}
