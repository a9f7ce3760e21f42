import { expect, it } from "vitest";
import { LANGUAGES } from "./language.ts";

const modules = import.meta.glob(["./**/*.ts", "!./**/*.test.ts"], { eager: true });

const catalogues = Object.entries(modules).flatMap(([file, exported]) =>
  Object.entries(exported)
    .filter(([, value]) => typeof value === "object" && value !== null && "en" in value)
    .map(([name, catalogue]) => ({ name: `${name} of ${file}`, catalogue })),
);

/** The path of every message. Lists of alternatives may differ in length, but not be empty. */
function messagesOf(value, path = "") {
  if (Array.isArray(value)) return value.length > 0 ? [path] : [];
  if (typeof value !== "object" || value === null) return value === undefined ? [] : [path];
  return Object.entries(value).flatMap(([key, inner]) => messagesOf(inner, `${path}/${key}`));
}

it("finds the catalogues", () => {
  expect(catalogues.length).toBeGreaterThan(15);
});

it.each(catalogues)("$name has every message in every language", ({ catalogue }) => {
  const english = messagesOf(catalogue.en).sort();
  for (const language of LANGUAGES) {
    expect(messagesOf(catalogue[language]).sort(), language).toEqual(english);
  }
  expect(new Set(Object.values(catalogue)).size, "a language that is only English again").toBe(
    LANGUAGES.length,
  );
});
