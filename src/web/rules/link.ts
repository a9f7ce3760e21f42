// Rules as a link: `#rules=1.` and the JSON, in base64url, of the game and of the switches that
// differ from its defaults. It is all in the fragment, so no server sees or stores it.
import { changesFrom } from "../../games/changes.ts";
import type { Rules } from "../../games/index.ts";
import { defaults } from "../../games/mafia/rules.ts";
import { gameOf, resolveRules } from "../../games/rules.ts";

const PREFIX = "#rules=1.";
/** The largest rules make a link of 26,000 characters. */
const LONGEST_LINK = 50_000;

export function linkTo(rules: Rules, address: string): string {
  const changes = changesFrom(gameOf(rules).defaults, rules);
  // Most roles are in no deck, and a link that named them all would be too long to paste.
  if (rules.game === "mafia" && changes.roles)
    changes.roles = changesFrom(defaults.roles, rules.roles);
  const json = JSON.stringify({ game: rules.game, ...changes });
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(json)));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(PREFIX + code, address).href;
}

/** Null if the link is damaged, or from a later version. */
export function rulesInLink(hash: string): Rules | null {
  if (!hash.startsWith(PREFIX) || hash.length > LONGEST_LINK) return null;
  try {
    // A chat app may take a sentence's last mark for part of the link.
    const [code = ""] = hash.slice(PREFIX.length).split(/[^\w-]/);
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    return resolveRules(JSON.parse(new TextDecoder().decode(bytes))).rules;
  } catch {
    return null;
  }
}
