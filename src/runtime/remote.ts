import type { Peer } from "./services.ts";

/** A peer, with what its session and its transport tell each other. */
export interface Remote extends Peer {
  /** The additions to the protocol that it can read. Its session notes them from its hello. */
  accepts?: readonly string[] | undefined;
  /** Hears that a command has been carried out, and so was no part of a flood. */
  obeyed?(): void;
}
