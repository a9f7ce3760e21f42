// The three ways into a room, over any transport: a socket, or straight to a runtime.
import type { RulesInput } from "../games/rules.ts";
import type { Settings } from "../rooms/room.ts";
import { type Connection, connect } from "./connection.ts";
import type { Dial } from "./dial.ts";
import { randomId } from "./session.ts";

export interface JoinOptions {
  /** Without one, the member is a screen or a spectator. */
  readonly name?: string;
}

export interface CreateOptions extends JoinOptions {
  readonly rules?: RulesInput;
  readonly settings?: Partial<Settings>;
}

/** The client makes the token, so that a hello can be sent twice and count once. */
const newToken = (): string => randomId(16);

export function createOver(dial: Dial, options?: CreateOptions): Promise<Connection> {
  const { rules, name, settings } = { ...options };
  return connect(dial, { intent: "create", rules, name, settings }, newToken());
}

export function joinOver(dial: Dial, code: string, options?: JoinOptions): Promise<Connection> {
  return connect(dial, { intent: "join", code, name: options?.name }, newToken());
}

export function resumeOver(dial: Dial, code: string, token: string): Promise<Connection> {
  return connect(dial, { intent: "resume", code }, token);
}
