/** What one address may store in a day, unless the host says otherwise: some hundreds of games. */
export const SHARE_MB = 32;

/** All that can be set about a server. docs/server.md describes each. */
export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly database?: string;
  readonly publicUrl?: string;
  /** Addresses and ranges whose X-Forwarded-For is believed. */
  readonly trustProxy?: readonly string[];
  readonly rateLimits: boolean;
  readonly shareMb: number;
  readonly maxRooms: number;
  readonly idleMinutes: number;
  readonly keepDays: number;
  readonly keptRoomDays: number;
  readonly metricsPort?: number;
  readonly metricsHost: string;
  readonly logLevel?: string;
  readonly pace: number;
}
