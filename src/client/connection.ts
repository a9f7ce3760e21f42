import type { BotLevel } from "../engine/game.ts";
import type { MatchRecord } from "../engine/record.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { AnyView, Move } from "../games/index.ts";
import type { RulesInput } from "../games/rules.ts";
import type { Intent, Outlook } from "../protocol/frames.ts";
import type { BotNaming, Command, StartOptions } from "../rooms/command.ts";
import type { ChatLine, Exclamation, MemberId, Settings } from "../rooms/room.ts";
import type { Finished, Season, Standing } from "../rooms/season.ts";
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
  /** For oneself, or as host for anyone. It lasts until it is called off. */
  sitOut(member: MemberId, out?: boolean): Promise<void>;
  /** Shows the host that this device would like a member's place; null withdraws that. */
  askForSeat(member: MemberId | null): Promise<void>;
  /** Says that this player has changed seats for a tournament's next stage. */
  regrouped(): Promise<void>;
  /**
   * Allowed from `room.takeOverAt`. A nameless device that asks for a seat may too, and gets that
   * seat, if nobody with a name is connected.
   */
  takeOver(): Promise<void>;
  /** Gives up the place for good. */
  leave(): Promise<void>;
  /** The present match's, once it is over, or with a number that of one of `pastGames`. */
  record(number?: number): Promise<MatchRecord>;
  /** A row for each person who has finished a game here, most wins first. */
  standings(): Promise<Standing[]>;
  /** The standings for tonight and for all time, with wins by side. */
  season(): Promise<Season>;
  /** Twenty finished games, newest first: the latest, or those before a game's number. */
  pastGames(before?: number): Promise<Finished[]>;
  /** Answers `room.seatCall`: for oneself, one who borrows this phone or, as host, anyone. */
  takeSeat(member?: MemberId): Promise<void>;
  /**
   * A connection of their own for a member who borrows this phone, which ends when they no longer
   * do. With null, one that is shown only what the whole table may know.
   */
  borrow(member: MemberId | null): Promise<Connection>;

  // For the host or the narrator.
  /** From the lobby, fits the bots and shows everyone the briefing until the deal. */
  brief(on?: boolean, options?: BotNaming): Promise<void>;
  /** Deals a match or a rematch. */
  start(options?: StartOptions): Promise<void>;
  dealAgain(): Promise<void>;
  /** Those of these players who are not connected sit out, until they next are. */
  leaveOut(members: readonly MemberId[]): Promise<void>;
  /** Returns the room to its lobby; a match still in play has no winner. */
  abandon(): Promise<void>;
  /** Announces that one of `room.clocks` will be closed shortly; null calls that off. */
  skip(step: string | null): Promise<void>;
  /** Cuts a beat short or, if there is none, stops waiting for players to change seats. */
  carryOn(): Promise<void>;
  /** For one who plays alone and is out: the bots finish the match at once. */
  playOut(): Promise<void>;
  /** Stops or restarts timers and bots. */
  pause(paused?: boolean): Promise<void>;
  extend(seconds: number): Promise<void>;
  /**
   * Adds a player with no phone, who borrows a member's or for whom the narrator moves. Any player
   * may add one to their own phone.
   */
  addPlayer(name: string, options?: { readonly phone?: MemberId }): Promise<void>;
  /** Puts a player on another's phone. Null ends that, which a player may do for themselves. */
  lend(member: MemberId, phone: MemberId | null): Promise<void>;
  /** Every named member's id, clockwise, for the next deal. */
  setSeating(members: readonly MemberId[]): Promise<void>;
  /** Asks the players to set that order by `takeSeat`, in turn. */
  callSeats(on?: boolean): Promise<void>;
  /** For the match in play or, with none, as `room.nextNarrator`. Null hands it back to Parlour. */
  setNarrator(member: MemberId | null): Promise<void>;

  // For the host.
  addBot(options?: { readonly level?: BotLevel } & BotNaming): Promise<void>;
  setLevel(member: MemberId, level: BotLevel): Promise<void>;
  setRules(rules: RulesInput): Promise<void>;
  setSettings(settings: Partial<Settings>): Promise<void>;
  /**
   * Also how a bot or a player with no phone is taken out of the room. With `keepOut`, the `device`
   * that they joined with cannot join again.
   */
  kick(member: MemberId, options?: { readonly keepOut?: boolean }): Promise<void>;
  /** Lets the device of one of `room.keptOut` join again. */
  letBack(member: MemberId): Promise<void>;
  /** What a newcomer gives to pass the lock. It is the same for as long as the room lasts. */
  spareKey(): Promise<string>;
  /** Makes another device a host too. */
  shareHost(member: MemberId): Promise<void>;
  /**
   * A member with no name becomes `from`, or the player for whom that bot stands in, whose old
   * token stops working. One with a name, or a bot, stands in for this match while `from` watches.
   */
  giveSeat(from: MemberId, to: MemberId | "bot", options?: BotNaming): Promise<void>;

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
  const ask = <T>(command: Command): Promise<T> => session.send(command) as Promise<T>;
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
      return session.chat.items;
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
    // A program may hand `record` to a button, whose event is no game's number.
    record: (number) => ask({ type: "record", ...(typeof number === "number" && { number }) }),
    standings: () => ask({ type: "standings" }),
    season: () => ask({ type: "season" }),
    pastGames: (before) => ask({ type: "past-games", before }),
    takeSeat: (member) => send({ type: "take-seat", member }),
    borrow: (as) => connect(dial, { intent: "resume", code: outlook().room.code, as }, token),
    brief: (on = true, options) => send({ type: "brief", on, botNames: options?.botNames }),
    start: (options) => send({ ...options, type: "start" }),
    dealAgain: () => send({ type: "deal-again" }),
    abandon: () => send({ type: "abandon" }),
    skip: (step) => send({ type: "skip", step }),
    carryOn: () => send({ type: "carry-on" }),
    playOut: () => send({ type: "play-out" }),
    pause: (paused = true) => send({ type: "pause", paused }),
    extend: (seconds) => send({ type: "extend", seconds }),
    addPlayer: (name, options) => send({ type: "add-player", name, phone: options?.phone }),
    lend: (member, phone) => send({ type: "lend", member, phone }),
    setSeating: (members) => send({ type: "set-seating", members }),
    callSeats: (on = true) => send({ type: "call-seats", on }),
    setNarrator: (member) => send({ type: "set-narrator", member }),
    addBot: (options) =>
      send({ type: "add-bot", level: options?.level, botNames: options?.botNames }),
    setLevel: (member, level) => send({ type: "set-level", member, level }),
    setRules: (rules) => send({ type: "set-rules", rules }),
    setSettings: (settings) => send({ type: "set-settings", settings }),
    leaveOut: (members) => send({ type: "leave-out", members }),
    kick: (member, options) => send({ type: "kick", member, keepOut: options?.keepOut }),
    letBack: (member) => send({ type: "let-back", member }),
    spareKey: () => ask({ type: "spare-key" }),
    shareHost: (member) => send({ type: "share-host", member }),
    giveSeat: (from, to, options) =>
      send({ type: "give-seat", from, to, botNames: options?.botNames }),
    undo: () => send({ type: "undo" }),
  };
}
