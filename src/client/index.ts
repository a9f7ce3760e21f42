// `parlour/client`. Whatever is exported here is kept for good.
import type { Connection } from "./connection.ts";
import { dialServer } from "./dial.ts";
import { type CreateOptions, createOver, type JoinOptions, joinOver, resumeOver } from "./enter.ts";

export type { Connection, CreateOptions, JoinOptions };

/** Opens a room as its host. With a `name`, the host plays too. */
export async function createRoom(url: string, options?: CreateOptions): Promise<Connection> {
  return createOver(await dialServer(url), options);
}

export async function joinRoom(
  url: string,
  code: string,
  options?: JoinOptions,
): Promise<Connection> {
  return joinOver(await dialServer(url), code, options);
}

export async function resumeRoom(url: string, code: string, token: string): Promise<Connection> {
  return resumeOver(await dialServer(url), code, token);
}
export type { BotNaming } from "../rooms/command.ts";
