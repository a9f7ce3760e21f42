// A room has no language, so whoever brings bots into it says what to call them.
import type { BotNaming, Connection } from "../../client/index.ts";
import { botsText } from "../../text/messages/bots.ts";
import { currentLanguage } from "../ui/language.ts";

/** Names that suit this device's language. */
export function botNaming(): BotNaming {
  const names = botsText[currentLanguage()].names.split(/[,，、]/).map((name) => name.trim());
  return { botNames: names.filter((name) => name !== "") };
}

/** Opens the briefing, with bots in any seats that the rules need filled. */
export function briefWithBots(connection: Connection): Promise<void> {
  return connection.brief(true, botNaming());
}

/** Deals, with bots in any seats that the rules need filled. */
export function startWithBots(connection: Connection, role?: string): Promise<void> {
  return connection.start({ fit: true, ...botNaming(), ...(role !== undefined && { role }) });
}

/** One who plays alone goes back to the briefing, where they choose their role. */
export async function chooseAgain(connection: Connection): Promise<void> {
  await connection.abandon();
  await briefWithBots(connection);
}
