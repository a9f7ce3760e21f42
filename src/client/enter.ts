// The three ways into a room, over any transport: a socket, or straight to a runtime.
import type { RulesInput } from "../games/rules.ts";
import type { Settings } from "../rooms/room.ts";
import { type Connection, connect } from "./connection.ts";
import type { Dial } from "./dial.ts";
import { randomId } from "./session.ts";

export interface JoinOptions {
  /** Without one, the member is a screen or a spectator. */
  readonly name?: string;
  /** The whole room can see this device, so no host can hand it a seat or the console. */
  readonly screen?: boolean;
  /** Any text of up to 64 characters that stays the same for this device, so that it is known again. */
  readonly device?: string;
  /** Passes the room's lock. */
  readonly spareKey?: string;
}

export interface CreateOptions extends Omit<JoinOptions, "spareKey"> {
  readonly rules?: RulesInput;
  readonly settings?: Partial<Settings>;
}

/** The client makes the token, so that a hello can be sent twice and count once. */
const newToken = (): string => randomId(16);

export function createOver(dial: Dial, options?: CreateOptions): Promise<Connection> {
  const { rules, name, settings, screen, device } = { ...options };
  return connect(dial, { intent: "create", rules, name, settings, screen, device }, newToken());
}

export function joinOver(dial: Dial, code: string, options?: JoinOptions): Promise<Connection> {
  const { name, screen, device, spareKey } = { ...options };
  return connect(dial, { intent: "join", code, name, screen, device, spareKey }, newToken());
}

export function resumeOver(dial: Dial, code: string, token: string): Promise<Connection> {
  return connect(dial, { intent: "resume", code }, token);
}
