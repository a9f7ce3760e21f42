// A console holds moves that the room has yet to hear of. They must not be lost with the console.
import type { Connection } from "../../client/index.ts";
import type { MemberId } from "../../rooms/room.ts";

const senders = new WeakMap<Connection, () => Promise<void>>();

/** Says how to send what this page's console holds. It returns a function that takes that back. */
export function holdMoves(connection: Connection, send: () => Promise<void>): () => void {
  senders.set(connection, send);
  return () => senders.delete(connection);
}

export async function changeNarrator(connection: Connection, id: MemberId | null): Promise<void> {
  await senders.get(connection)?.();
  await connection.setNarrator(id);
}
