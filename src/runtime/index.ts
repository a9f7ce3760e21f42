// Runs rooms. It is handed a store and the time, so it runs in a browser as well as in a server.
import { newSeed } from "../engine/dice.ts";
import { refuse } from "../rooms/refusals.ts";
import { LiveRoom } from "./live-room.ts";
import { AT_ONCE } from "./scheduler.ts";
import { type Peer, realTime, type Services } from "./services.ts";
import { Session } from "./session.ts";

export interface Runtime {
  /** Takes on a connection. Its transport hands over each frame, and says when it has ended. */
  connect(peer: Peer): Pick<Session, "receive" | "close">;
  /** The codes of the rooms in memory. */
  liveRooms(): string[];
  /** Finishes what is queued, then stops every timer and drops every connection. */
  close(): Promise<void>;
}

type RuntimeOptions = Pick<Services, "store" | "explain" | "report"> & Partial<Services>;

const IDLE_MS = 10 * 60_000;

export function createRuntime(options: RuntimeOptions): Runtime {
  const defaults = {
    time: realTime,
    scheduler: AT_ONCE,
    newSeed,
    rateLimits: true,
    tempo: 1,
    idleMs: IDLE_MS,
  };
  const services: Services = { ...defaults, ...options };
  const rooms = new Map<string, LiveRoom>();
  const unsubscribe = services.store.subscribe((code) => rooms.get(code)?.refresh());
  let isClosed = false;

  function roomAt(code: string): LiveRoom {
    if (isClosed) throw refuse("store-down");
    const room = rooms.get(code) ?? new LiveRoom(code, services, () => rooms.delete(code));
    rooms.set(code, room);
    return room;
  }

  return {
    connect: (peer) => new Session(peer, services, roomAt),
    liveRooms: () => [...rooms.keys()],
    async close() {
      isClosed = true;
      unsubscribe();
      await Promise.all([...rooms.values()].map((room) => room.close()));
    },
  };
}
