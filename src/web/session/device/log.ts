import { isObject } from "../../../engine/plain.ts";
import type { Entry } from "../../../rooms/entry.ts";
import { isText, type Stored, stored } from "../../ui/stored.ts";

/** The entries are those that a server stores, and carry their own version. */
export interface Log {
  readonly code: string;
  readonly entries: readonly Entry[];
}

function isLog(value: unknown): value is Log {
  return isObject(value) && isText(value.code) && Array.isArray(value.entries);
}

/** The log of the one room that this device has. */
export const keptLog: Stored<Log> = stored("device-log", 1, isLog);

/** In characters of JSON. Every tap writes the whole log again. */
const LONG_LOG = 100_000;

export function isLogLong(): boolean {
  return JSON.stringify(keptLog.get()).length > LONG_LOG;
}
