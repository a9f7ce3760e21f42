// Help for a client that cannot take a long frame in parts, and may give up before it has it all.
// Compression costs a socket memory and each of its frames time, so it is agreed to only for an
// address that has just been sent such a frame: that is, on the client's second try.
import type { IncomingMessage } from "node:http";
import type { Pass } from "./limits.ts";

/** Anything shorter arrives in time on the slowest link that a phone has. */
const LONG_CHARACTERS = 65_536;
const OFFER_MS = 60_000;
/** Of an address. Each can be made to hold a whole inflated frame. */
const MOST_SOCKETS = 40;
const EXTENSIONS = "sec-websocket-extensions";

interface Need {
  until: number;
  sockets: number;
}

const needs = new WeakMap<object, Need>();

/** With rate limits off, every socket has the same pass. */
const addressOf = (pass: Pass): object => pass.share ?? pass;

export function noteSentWhole(pass: Pass, characters: number): void {
  if (characters < LONG_CHARACTERS) return;
  const need = needs.get(addressOf(pass)) ?? { until: 0, sockets: 0 };
  need.until = Date.now() + OFFER_MS;
  needs.set(addressOf(pass), need);
}

/** Takes the client's offer of compression out of its request, unless it may need it. */
export function weighOffer({ headers, socket }: IncomingMessage, pass: Pass | null): void {
  const offer = headers[EXTENSIONS] ?? "";
  delete headers[EXTENSIONS];
  const need = pass && needs.get(addressOf(pass));
  if (!need || need.until < Date.now() || need.sockets >= MOST_SOCKETS) return;
  // `outflow.ts` compresses with a window of the full size.
  if (!offer.includes("permessage-deflate") || offer.includes("server_max_window_bits")) return;
  headers[EXTENSIONS] = "permessage-deflate";
  need.sockets++;
  socket.on("close", () => need.sockets--);
}
