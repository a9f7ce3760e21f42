import { afterEach, expect, test, vi } from "vitest";
import { isText, stored } from "./stored.ts";

afterEach(() => vi.unstubAllGlobals());

function storage(items: Record<string, string>) {
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => Object.assign(items, { [key]: text }),
  });
  return items;
}

test("a value is kept under its name and version", () => {
  const items = storage({});
  expect(stored("name", 1, isText).set("Ann")).toBe(true);
  expect(items).toEqual({ "parlour.name.v1": '"Ann"' });
  expect(stored("name", 1, isText).get()).toBe("Ann");
  expect(stored("name", 2, isText).get()).toBe(null);
});

test.for(["{broken", "7"])("a stored %s is not taken for text", (text) => {
  storage({ "parlour.name.v1": text });
  expect(stored("name", 1, isText).get()).toBe(null);
});

test("where storage is refused, a value lasts as long as the page", () => {
  vi.stubGlobal("localStorage", undefined);
  const name = stored("refused", 1, isText);
  expect(name.set("Ann")).toBe(false);
  expect(name.get()).toBe("Ann");
  name.clear();
  expect(name.get()).toBe(null);
});
