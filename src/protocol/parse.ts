// The one place where text from a client becomes a checked frame.
import * as z from "zod/mini";
import { isObject, parseJson } from "../engine/plain.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { Command } from "../rooms/command.ts";
import { LIMITS } from "../rooms/limits.ts";
import { refuse } from "../rooms/refusals.ts";
import { EXCLAMATIONS } from "../rooms/room.ts";
import { type ClientFrame, PROTOCOL } from "./frames.ts";

/** Left to the room or the game, whose refusal can say more than "malformed". */
const unchecked = z.optional(z.unknown());
const whole = z.int().check(z.minimum(0));
const short = z.string().check(z.minLength(1), z.maxLength(64));
const seconds = z.int().check(z.minimum(1), z.maximum(LIMITS.timerSeconds));
const members = z.array(whole).check(z.maxLength(LIMITS.members));
const moves = z.array(z.unknown()).check(z.maxLength(LIMITS.movesAtOnce));
const botNames = z.optional(z.array(short).check(z.maxLength(LIMITS.members)));

const settings = z.partial(
  z.strictObject({
    remote: z.boolean(),
    timers: z.record(short, seconds),
    firstOutNarrates: z.boolean(),
    locked: z.boolean(),
    seatNumbers: z.boolean(),
    kept: z.boolean(),
  }),
);

const command: z.ZodMiniType<Command> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("play"), moves: moves.check(z.minLength(1)), era: z.optional(whole) }),
  z.object({
    type: z.literal("say"),
    channel: z.string(),
    text: z.string(),
    era: z.optional(whole),
  }),
  z.object({ type: z.literal("exclaim"), exclamation: z.enum(EXCLAMATIONS) }),
  z.object({
    type: z.literal("start"),
    fit: z.optional(z.boolean()),
    botNames,
    deal: unchecked,
    role: z.optional(short),
    returnLeg: z.optional(z.boolean()),
    players: z.optional(members),
    moves: z.optional(moves),
  }),
  z.object({ type: z.enum(["deal-again", "abandon", "undo", "standings", "season", "spare-key"]) }),
  z.object({ type: z.literal("record"), number: z.optional(whole) }),
  z.object({ type: z.literal("past-games"), before: z.optional(whole) }),
  z.object({ type: z.enum(["leave", "take-over", "carry-on", "regrouped", "play-out"]) }),
  z.object({ type: z.literal("add-bot"), level: unchecked, botNames }),
  z.object({ type: z.literal("add-player"), name: unchecked, phone: z.optional(whole) }),
  z.object({ type: z.literal("set-name"), name: unchecked }),
  z.object({ type: z.literal("lend"), member: whole, phone: z.nullable(whole) }),
  z.object({ type: z.enum(["set-seating", "leave-out"]), members }),
  z.object({ type: z.literal("take-seat"), member: z.optional(whole) }),
  z.object({ type: z.literal("set-level"), member: whole, level: unchecked }),
  z.object({ type: z.literal("sit-out"), member: whole, out: z.boolean() }),
  z.object({ type: z.literal("set-rules"), rules: unchecked }),
  z.object({ type: z.literal("set-settings"), settings }),
  z.object({ type: z.literal("kick"), member: whole, keepOut: z.optional(z.boolean()) }),
  z.object({ type: z.enum(["let-back", "share-host"]), member: whole }),
  z.object({ type: z.enum(["set-narrator", "ask-for-seat"]), member: z.nullable(whole) }),
  z.object({
    type: z.literal("give-seat"),
    from: whole,
    to: z.union([whole, z.literal("bot")]),
    botNames,
  }),
  z.object({ type: z.literal("skip"), step: z.nullable(z.string()) }),
  z.object({ type: z.literal("brief"), on: z.boolean(), botNames }),
  z.object({ type: z.literal("call-seats"), on: z.boolean() }),
  z.object({ type: z.literal("pause"), paused: z.boolean() }),
  z.object({ type: z.literal("extend"), seconds }),
]);

const accepts = z.optional(z.array(short).check(z.maxLength(16)));
const hello = {
  type: z.literal("hello"),
  protocol: whole,
  token: unchecked,
  sender: short,
  accepts,
};
const caller = { device: z.optional(short), screen: z.optional(z.boolean()) };

const frame: z.ZodMiniType<ClientFrame> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("command"), id: whole, command }),
  z.object({ type: z.literal("ping") }),
  z.discriminatedUnion("intent", [
    z.object({
      ...hello,
      ...caller,
      intent: z.literal("create"),
      rules: unchecked,
      name: unchecked,
      settings: z.optional(settings),
    }),
    z.object({
      ...hello,
      ...caller,
      intent: z.literal("join"),
      code: unchecked,
      name: unchecked,
      spareKey: z.optional(z.string()),
    }),
    z.object({
      ...hello,
      intent: z.literal("resume"),
      code: unchecked,
      as: z.optional(z.nullable(whole)),
    }),
  ]),
]);

type Parsed =
  | { readonly frame: ClientFrame }
  /** `id` is what the frame was, as far as can be told, so that its sender is not left waiting. */
  | { readonly refusal: Refusal; readonly id?: number | "hello" };

export function parseFrame(text: string): Parsed {
  if (text.length > LIMITS.frameBytes) return { refusal: refuse("frame-too-large") };
  const input = parseJson(text);
  if (!isObject(input)) return { refusal: refuse("bad-frame") };
  const isHello = input.type === "hello";
  const refused = (refusal: Refusal): Parsed => ({
    refusal,
    id: isHello ? "hello" : whole.safeParse(input.id).data,
  });
  if (isDeeperThan(LIMITS.frameDepth, input)) return refused(refuse("frame-too-large"));
  if (isHello && input.protocol !== PROTOCOL) return refused(refuse("wrong-protocol"));
  const { data } = frame.safeParse(input);
  return data ? { frame: data } : refused(refuse("bad-frame"));
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}
