// The rooms in which this browser has a place, and the tokens that hold them.
import type { Connection } from "../../client/index.ts";
import { isObject } from "../../engine/plain.ts";
import { keepInHistory } from "../ui/back.ts";
import { isText, type Stored, stored } from "../ui/stored.ts";
import { go } from "./route.ts";

interface Place {
  readonly code: string;
  readonly token: string;
  readonly asScreen: boolean;
  /** When it was last entered. */
  readonly at: number;
}

/** Not counting places in kept rooms, which no number of other rooms pushes out. */
const MOST_PLACES = 12;
const EVENING_MS = 12 * 3_600_000;

function isPlace(value: unknown): value is Place {
  return isObject(value) && isText(value.code) && isText(value.token);
}

const places = stored(
  "places",
  1,
  (value): value is Place[] => Array.isArray(value) && value.every(isPlace),
);

/** The codes of the kept rooms that this browser has been in. They outlast its places there. */
export const keptRooms: Stored<string[]> = stored(
  "kept-rooms",
  1,
  (value): value is string[] => Array.isArray(value) && value.every(isText),
);

export const lastName: Stored<string> = stored("name", 1, isText);

/** The tab's own history comes first: it outlives a reload even where storage is refused. */
export function tokenFor(code: string, asScreen: boolean): string | null {
  const known = [history.state, ...(places.get() ?? [])].filter(isPlace);
  return known.find((each) => each.code === code && each.asScreen === asScreen)?.token ?? null;
}

export function remember(connection: Connection, asScreen: boolean): void {
  const { code, token } = connection;
  const place: Place = { code, token, asScreen, at: Date.now() };
  forget(token);
  keepInHistory(place);
  const kept = keptRooms.get() ?? [];
  let count = 0;
  const stays = (each: Place): boolean => kept.includes(each.code) || ++count <= MOST_PLACES;
  places.set([place, ...(places.get() ?? [])].filter(stays));

  let wasKept: boolean | null = null;
  const follow = (): void => {
    const isKept = connection.room.settings.kept;
    if (isKept !== wasKept) listAsKept(code, isKept);
    wasKept = isKept;
  };
  follow();
  connection.subscribe(follow);
}

export function listAsKept(code: string, isKept: boolean): void {
  const others = (keptRooms.get() ?? []).filter((each) => each !== code);
  keptRooms.set(isKept ? [code, ...others] : others);
}

export function forget(token: string): void {
  keepInHistory(null);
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
