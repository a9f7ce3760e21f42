// Why something was refused, as a sentence that a player can act on.
import type { EngineReason, Reason } from "../engine/refusal.ts";
import { Refusal } from "../engine/refusal.ts";
import type { MafiaReason } from "../games/mafia/refusals.ts";
import { defaults, type RoleId } from "../games/mafia/rules.ts";
import type { ReversalReason } from "../games/reversal/refusals.ts";
import { LIMITS } from "../rooms/limits.ts";
import type { RoomReason } from "../rooms/refusals.ts";
import type { Language } from "./language.ts";
import { listOf } from "./language.ts";
import { type Naming, namesOf } from "./mafia/names.ts";
import type { Message, Wording } from "./message.ts";
import { say } from "./message.ts";
import { refusalsText } from "./messages/refusals.ts";
import { cardName } from "./reversal/cards.ts";

type RoomMessage = Message<typeof LIMITS & { id: number; name: string }>;

/** With tonight's rules as `naming`, roles are called as that table calls them. */
export function explain(
  reason: Reason,
  language: Language = "en",
  naming: Naming = defaults,
): string {
  if (reason.game === "mafia") return explainMafia(reason as MafiaReason, language, naming);
  if (reason.game === "reversal") return explainReversal(reason as ReversalReason, language);
  // The client's own two reasons join those of the room.
  const room: Record<RoomReason | "unreachable" | "closed", RoomMessage> =
    refusalsText[language].room;
  if (Object.hasOwn(room, reason.type)) return worded(room, reason, LIMITS);
  return explainEngine(reason as EngineReason, language);
}

/** Each family's messages are typed against its own reasons. Only this look-up by name is not. */
function worded(
  messages: Readonly<Record<string, Message<never>>>,
  reason: Reason,
  more: object,
): string {
  // A reason from a later server has no message here, and is shown by its name.
  const message = messages[reason.type] ?? reason.type;
  return say(message as Message<object>, { ...reason, ...more });
}

function explainEngine(reason: EngineReason, language: Language): string {
  if (reason.type === "bad-file") return reason.words;
  const more = {
    allowed: "allowed" in reason ? allowedIn(reason, language) : "",
    cause: "cause" in reason ? explain(reason.cause, language) : "",
    field: ("field" in reason && reason.field) || "",
    hasField: "field" in reason && reason.field !== null,
    last: "seats" in reason ? reason.seats - 1 : 0,
  };
  const messages: Wording<typeof reason, typeof more> = refusalsText[language].engine;
  return worded(messages, reason, more);
}

function allowedIn(
  reason: Extract<EngineReason, { allowed: unknown }>,
  language: Language,
): string {
  if (reason.type === "unknown-switch") return listOf(language, reason.allowed);
  if (reason.type !== "bad-switch") return listOf(language, reason.allowed, "or");
  const { allowed } = reason;
  const text = refusalsText[language].allowed;
  switch (allowed.kind) {
    case "flag":
    case "share":
    case "cards":
      return text[allowed.kind];
    case "choice":
      return listOf(language, allowed.values, "or");
    case "count":
      return text.count(allowed);
    case "text":
      return text.text(allowed);
    case "order":
      return text.order({ values: listOf(language, allowed.values) });
    case "group":
      return text.group({ keys: listOf(language, allowed.keys) });
  }
}

function explainMafia(reason: MafiaReason, language: Language, naming: Naming): string {
  // A fixed deal is written in ids, so its deck is given in them too.
  const cards = Object.entries("deck" in reason ? reason.deck : {});
  const names = namesOf(language, naming);
  // A later server may name a role that this page has never heard of.
  const titleOf = (role: RoleId | null): string => (role ? (names[role]?.title ?? role) : "");
  const more = {
    deck: cards.map(([role, count]) => `${count} ${role}`).join(", "),
    role: "role" in reason ? titleOf(reason.role) : "",
    hasRole: "role" in reason && reason.role !== null,
    needs: "needs" in reason ? titleOf(reason.needs) : "",
  };
  const messages: Wording<MafiaReason, typeof more> = refusalsText[language].mafia;
  return worded(messages, reason, more);
}

function explainReversal(reason: ReversalReason, language: Language): string {
  const more = {
    id: "card" in reason ? reason.card : "",
    card: "card" in reason ? cardName(language, reason.card) : "",
    field: ("field" in reason && reason.field) || "",
  };
  const messages: Wording<ReversalReason, typeof more> = refusalsText[language].reversal;
  return worded(messages, reason, more);
}

/** Runs some work, and gives any refusal from it a message in English. */
export function inWords<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, error.reason, explain(error.reason));
  }
}
