// The rooms in which this browser has a place, and the tokens that hold them.
import type { Connection } from "../../client/index.ts";
import { isObject } from "../../engine/plain.ts";
import { isText, type Stored, stored } from "../ui/stored.ts";
import { go } from "./route.ts";

interface Place {
  readonly code: string;
  readonly token: string;
  readonly asScreen: boolean;
  /** When it was last entered. */
  readonly at: number;
}

const MOST_KEPT = 12;
const EVENING_MS = 12 * 3_600_000;

function isPlace(value: unknown): value is Place {
  return isObject(value) && isText(value.code) && isText(value.token);
}

const places = stored(
  "places",
  1,
  (value): value is Place[] => Array.isArray(value) && value.every(isPlace),
);

export const lastName: Stored<string> = stored("name", 1, isText);

/** The tab's own history comes first: it outlives a reload even where storage is refused. */
export function tokenFor(code: string, asScreen: boolean): string | null {
  const known = [history.state, ...(places.get() ?? [])].filter(isPlace);
  return known.find((each) => each.code === code && each.asScreen === asScreen)?.token ?? null;
}

export function remember({ code, token }: Connection, asScreen: boolean): void {
  const place: Place = { code, token, asScreen, at: Date.now() };
  forget(token);
  history.replaceState(place, "");
  places.set([place, ...(places.get() ?? [])].slice(0, MOST_KEPT));
}

export function forget(token: string): void {
  history.replaceState(null, "");
  places.set((places.get() ?? []).filter((place) => place.token !== token));
}

export function tonightsPlace(): Place | null {
  return places.get()?.find(({ at }) => Date.now() - at < EVENING_MS) ?? null;
}

let opened: Connection | null = null;

/** Goes to a room that has just been opened, and keeps its connection for its page. */
export function goInto(connection: Connection, asScreen: boolean): void {
  opened = connection;
  go(connection.code, asScreen);
}

export function takeOpened(): Connection | null {
  const connection = opened;
  opened = null;
  return connection;
}
