import type { BotLevel } from "../engine/game.ts";
import type { MatchRecord } from "../engine/record.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { AnyView, Move } from "../games/index.ts";
import type { RulesInput } from "../games/rules.ts";
import type { Intent, Outlook } from "../protocol/frames.ts";
import type { Command, StartOptions } from "../rooms/command.ts";
import type { ChatLine, Exclamation, MemberId, Settings } from "../rooms/room.ts";
import type { Me, RoomView } from "../rooms/view.ts";
import type { Dial } from "./dial.ts";
import { ClientSession, type Status } from "./session.ts";

/** One member's way into a room. Each command resolves once it is stored and shown here. */
export interface Connection {
  readonly code: string;
  /** The secret that holds this member's place. */
  readonly token: string;
  /** The latest view; null in the lobby. A narrator's holds every secret and every seat's moves. */
  readonly view: AnyView | null;
  readonly room: RoomView;
  readonly me: Me;
  readonly chat: readonly ChatLine[];
  readonly status: Status;
  /** Why the server ended the connection, if it did: a kick, say, or a seat moved elsewhere. */
  readonly ended: Refusal | null;
  /** The server's time, against which the room's beats and deadlines are read. */
  now(): number;
  /** Calls back at every change, until the function that it returns is called. */
  subscribe(listener: () => void): () => void;
  /** Drops the connection and keeps the place, which `resumeRoom` takes up again. */
  close(): void;

  play(move: Move): Promise<void>;
  say(channel: string, text: string): Promise<void>;
  exclaim(exclamation: Exclamation): Promise<void>;
  /** Takes a name, to be dealt into the next match, or with null gives it up. */
  setName(name: string | null): Promise<void>;
  /** For oneself, or as host for anyone. */
  sitOut(member: MemberId, out?: boolean): Promise<void>;
  /** Shows the host that this device would like a member's place; null withdraws that. */
  askForSeat(member: MemberId | null): Promise<void>;
  /** Says that this player has changed seats for a tournament's next stage. */
  regrouped(): Promise<void>;
  /** Allowed from `room.takeOverAt`. */
  takeOver(): Promise<void>;
  /** Gives up the place for good. */
  leave(): Promise<void>;
  /** Refused until the whole match is over. */
  record(): Promise<MatchRecord>;

  // For the host or the narrator.
  /** From the lobby, fits the bots and shows everyone the briefing until the deal. */
  brief(on?: boolean): Promise<void>;
  /** Deals a match or a rematch. */
  start(options?: StartOptions): Promise<void>;
  dealAgain(): Promise<void>;
  /** Returns the room to its lobby; a match still in play has no winner. */
  abandon(): Promise<void>;
  /** Announces that one of `room.clocks` will be closed shortly; null calls that off. */
  skip(step: string | null): Promise<void>;
  /** Cuts a beat short or, if there is none, stops waiting for players to change seats. */
  carryOn(): Promise<void>;
  /** Stops or restarts timers and bots. */
  pause(paused?: boolean): Promise<void>;
  extend(seconds: number): Promise<void>;
  /** Adds a player with no phone, for whom the narrator moves. */
  addPlayer(name: string): Promise<void>;
  /** For the match in play or, with none, as `room.nextNarrator`. Null hands it back to Parlour. */
  setNarrator(member: MemberId | null): Promise<void>;

  // For the host.
  addBot(options?: { readonly level?: BotLevel }): Promise<void>;
  setLevel(member: MemberId, level: BotLevel): Promise<void>;
  setRules(rules: RulesInput): Promise<void>;
  setSettings(settings: Partial<Settings>): Promise<void>;
  /** Also how a bot or a player with no phone is taken out of the room. */
  kick(member: MemberId): Promise<void>;
  /** Makes another device a host too. */
  shareHost(member: MemberId): Promise<void>;
  /**
   * A member with no name becomes `from`, or the player for whom that bot stands in, whose old
   * token stops working. One with a name, or a bot, stands in for this match while `from` watches.
   */
  giveSeat(from: MemberId, to: MemberId | "bot"): Promise<void>;

  // For the narrator.
  /** Plays all of the moves or none; one `undo` takes them all back. */
  playAll(moves: readonly Move[]): Promise<void>;
  undo(): Promise<void>;
}

export async function connect(dial: Dial, intent: Intent, token: string): Promise<Connection> {
  const session = new ClientSession(dial, intent, token);
  await session.entered;
  const outlook = (): Outlook => session.outlook as Outlook;
  const send = async (command: Command): Promise<void> => void (await session.send(command));
  return {
    code: outlook().room.code,
    token,
    get view() {
      return session.view;
    },
    get room() {
      return outlook().room;
    },
    get me() {
      return outlook().me;
    },
    get chat() {
      return session.chat;
    },
    get status() {
      return session.status;
    },
    get ended() {
      return session.ended;
    },
    now: () => Date.now() + session.skew,
    subscribe(listener) {
      // Wrapped, so that one function may be subscribed twice and each be ended apart.
      const entry = (): void => listener();
      session.listeners.add(entry);
      return () => void session.listeners.delete(entry);
    },
    close: () => session.close(),
    play: (move) => send({ type: "play", moves: [move] }),
    playAll: (moves) => send({ type: "play", moves }),
    say: (channel, text) => send({ type: "say", channel, text }),
    exclaim: (exclamation) => send({ type: "exclaim", exclamation }),
    setName: (name) => send({ type: "set-name", name }),
    sitOut: (member, out = true) => send({ type: "sit-out", member, out }),
    askForSeat: (member) => send({ type: "ask-for-seat", member }),
    regrouped: () => send({ type: "regrouped" }),
    takeOver: () => send({ type: "take-over" }),
    leave: () => send({ type: "leave" }),
    record: () => session.send({ type: "record" }) as Promise<MatchRecord>,
    brief: (on = true) => send({ type: "brief", on }),
    start: (options) => send({ ...options, type: "start" }),
    dealAgain: () => send({ type: "deal-again" }),
    abandon: () => send({ type: "abandon" }),
    skip: (step) => send({ type: "skip", step }),
    carryOn: () => send({ type: "carry-on" }),
    pause: (paused = true) => send({ type: "pause", paused }),
    extend: (seconds) => send({ type: "extend", seconds }),
    addPlayer: (name) => send({ type: "add-player", name }),
    setNarrator: (member) => send({ type: "set-narrator", member }),
    addBot: (options) => send({ type: "add-bot", level: options?.level }),
    setLevel: (member, level) => send({ type: "set-level", member, level }),
    setRules: (rules) => send({ type: "set-rules", rules }),
    setSettings: (settings) => send({ type: "set-settings", settings }),
    kick: (member) => send({ type: "kick", member }),
    shareHost: (member) => send({ type: "share-host", member }),
    giveSeat: (from, to) => send({ type: "give-seat", from, to }),
    undo: () => send({ type: "undo" }),
  };
}
