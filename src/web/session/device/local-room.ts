// The server's own runtime, run in this page. Each player has a connection of their own, so the
// screen that is in their hands is given their view and no other.
import { type Connection, connect } from "../../../client/connection.ts";
import { dialRuntime } from "../../../client/local.ts";
import { randomId } from "../../../client/session.ts";
import type { Seat } from "../../../engine/game.ts";
import { isSame } from "../../../engine/plain.ts";
import { createRuntime } from "../../../runtime/index.ts";
import { browserStore } from "./browser-store.ts";
import { change, evening, isSaving, type RoomKey } from "./evening.ts";
import { isLogLong } from "./log.ts";

export interface LocalRoom {
  /** The host. In Mafia it is the narrator, and sees everything. */
  readonly host: Connection;
  /** Sees what the whole table may. */
  readonly table: Connection;
  /** Undefined for a bot. */
  seat(seat: Seat): Connection | undefined;
  subscribe(listener: () => void): () => void;
  close(): Promise<void>;
}

/** Makes the room or opens it again: a hello that is sent twice counts once. */
async function openRoom({ id, game, names }: RoomKey): Promise<LocalRoom> {
  const runtime = createRuntime({
    store: browserStore((isSaved) => isSaved !== isSaving.get() && isSaving.set(isSaved)),
    // The screens put a refusal into words themselves, in the language of the moment.
    explain: ({ type }) => type,
    report: (error) => console.error(error),
    rateLimits: false,
    mayLookAlike: true,
  });
  const dial = dialRuntime(runtime);
  // A room that is together would wait for every phone to say that it has changed seats.
  const founding = { intent: "create", rules: { game }, settings: { remote: true } } as const;
  const host = await connect(dial, founding, `${id}/host`);
  const join = (token: string, name?: string): Promise<Connection> =>
    connect(dial, { intent: "join", code: host.code, name }, `${id}/${token}`);
  const table = await join("table");
  const players: Connection[] = [];
  for (const [index, name] of names.entries()) players.push(await join(`${index}`, name));
  const all = [host, table, ...players];
  return {
    host,
    table,
    seat: (seat) => players.find(({ me }) => me.seat === seat),
    subscribe(listener) {
      const ends = all.map((connection) => connection.subscribe(listener));
      return () => {
        for (const end of ends) end();
      };
    },
    close() {
      for (const connection of all) connection.close();
      return runtime.close();
    },
  };
}

let opened: { readonly id: string; readonly room: Promise<LocalRoom> } | null = null;

export function roomFor(key: RoomKey): Promise<LocalRoom> {
  if (opened?.id !== key.id) opened = { id: key.id, room: closeRoom().then(() => openRoom(key)) };
  return opened.room;
}

export async function closeRoom(): Promise<void> {
  const closing = opened?.room.catch(() => null);
  opened = null;
  await (await closing)?.close();
}

/** The room for tonight's players, in its lobby. They keep the one they have until its log is long. */
export async function readyRoom(): Promise<Connection> {
  const { rules, names, room } = evening.get();
  const isKept = room?.game === rules.game && isSame(room.names, names) && !isLogLong();
  const key = isKept ? room : { id: randomId(16), game: rules.game, names };
  change({ room: key });
  const { host } = await roomFor(key);
  await host.abandon();
  if (!isSame(host.room.rules, rules)) await host.setRules(rules);
  if (host.room.narratable && !host.me.narrator) await host.setNarrator(host.me.id);
  return host;
}
