// A language's forms.json: how it declines and contracts the values that a message prints.
// src/text/forms.ts applies them.
import { parse } from "@messageformat/parser";

/** What a message may ask for: `{mafia, form, de}`, `{mafia, capital}` or `{mafia, capital, de}`. */
export const FORMATTERS = ["form", "capital"];

/** The names of the forms that a message asks for. `{mafia, form}` asks for one with no name. */
export function formsIn(message) {
  const visit = (tokens) =>
    tokens.flatMap((token) => {
      if (token.cases) return token.cases.flatMap((each) => visit(each.tokens));
      const name = token.param?.map(({ value }) => value).join("");
      const isAsked = token.key === "form" || (token.key === "capital" && name);
      return isAsked ? [name?.trim() ?? ""] : [];
    });
  return visit(parse(message));
}

/** Why a form cannot be used, or null if it can. */
export function whyUnusable(name, form) {
  if (!/^[a-z]+$/i.test(name)) return "A form's name must be letters from a to z.";
  if (typeof form !== "object" || form === null || Array.isArray(form)) {
    return "It must be a group of patterns.";
  }
  const patterns = Object.keys(form);
  for (const pattern of patterns) {
    if (typeof form[pattern] !== "string") return `"${pattern}" must become text.`;
    if ([pattern, form[pattern]].some((text) => text.split("*").length > 2)) {
      return `"${pattern}" has more than one *.`;
    }
  }
  return patterns.slice(0, -1).includes("*") ? '"*" fits everything, so it must come last.' : null;
}
