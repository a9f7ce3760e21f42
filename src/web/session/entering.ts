// The page's ways into a room on the server. Each says which browser this is, so that the room
// knows a removed guest, or a ghost, who comes back under another name.
import {
  type Connection,
  type CreateOptions,
  createRoom,
  type JoinOptions,
  joinRoom,
} from "../../client/index.ts";
import { randomId } from "../../client/session.ts";
import { isText, stored } from "../ui/stored.ts";
import { HOME } from "./route.ts";

const browserId = stored("browser", 1, isText);

function thisDevice(): string {
  const id = browserId.get() || randomId(12);
  browserId.set(id);
  return id;
}

export function createHere(options: CreateOptions): Promise<Connection> {
  return createRoom(HOME, { ...options, device: thisDevice() });
}

export function joinHere(code: string, options: JoinOptions): Promise<Connection> {
  return joinRoom(HOME, code, { ...options, device: thisDevice() });
}
