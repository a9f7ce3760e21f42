// What crosses the wire: one JSON object a frame. docs/protocol.md describes it.
import type { BaseEvent, View } from "../engine/game.ts";
import type { Reason, RefusalCode } from "../engine/refusal.ts";
import type { Caller } from "../rooms/admission.ts";
import type { Command } from "../rooms/command.ts";
import type { Founding } from "../rooms/joining.ts";
import type { ChatLine, MemberId } from "../rooms/room.ts";
import type { Me, MemberView, RoomView } from "../rooms/view.ts";
import type { Patch } from "./patch.ts";

export const PROTOCOL = 1;

/** What a hello's `accepts` may name: `Update.drop`, `InParts` and `Update.usual`. */
export const ADDITIONS = ["drop", "parts", "usual"] as const;

export type Intent =
  | ({ readonly intent: "create" } & Founding & Omit<Caller, "spareKey">)
  | ({ readonly intent: "join"; readonly code?: unknown; readonly name?: unknown } & Caller)
  /** With `as`, the token's phone opens the seat of one who borrows it, or with null no seat. */
  | {
      readonly intent: "resume";
      readonly code?: unknown;
      readonly as?: MemberId | null | undefined;
    };

export type Hello = Intent & {
  readonly type: "hello";
  readonly protocol: number;
  readonly token?: unknown;
  /** Tells this tab or program from the member's others, whose commands count apart. */
  readonly sender: string;
  /** The additions to the protocol that this client can read. Any that is unknown is ignored. */
  readonly accepts?: readonly string[] | undefined;
};

export type ClientFrame =
  | Hello
  /** Ids rise, and a sender waits for each answer before it sends the next. */
  | { readonly type: "command"; readonly id: number; readonly command: Command }
  | { readonly type: "ping" };

/** All that a member is shown, but for events and chat, which change only at their ends. */
export interface Outlook {
  readonly room: RoomView;
  readonly me: Me;
  readonly view: View | null;
}

export interface Done {
  readonly id: number;
  readonly result?: unknown;
}

export interface Update {
  readonly type: "update";
  /** Counts this connection's updates, from 1. */
  readonly n: number;
  /** The server's time, on the first update. */
  readonly now?: number;
  /** Forget the events and chat so far: those here are the whole of them. */
  readonly reset?: true;
  /** An undo has taken back this many of the viewer's last events. They go before any are added. */
  readonly drop?: number;
  readonly patch?: Patch;
  /** On a first update: the fields of any member that the patch gives without them. */
  readonly usual?: Partial<MemberView>;
  readonly events?: readonly BaseEvent[];
  readonly chat?: readonly ChatLine[];
  readonly done?: Done;
}

export interface Refused {
  readonly type: "refused";
  /** The command's id; "hello" if the member is not, or no longer, let in; else absent. */
  readonly id?: number | "hello";
  readonly code: RefusalCode;
  readonly reason: Reason;
  readonly message: string;
  /** The member's own command that cost them their place, such as moving their seat. */
  readonly done?: Done;
}

/** The next `count` messages are pieces of text, which together make one long frame. */
export interface InParts {
  readonly type: "parts";
  readonly count: number;
}

export type ServerFrame = Update | Refused | { readonly type: "pong"; readonly now: number };
