// What the oldest browsers lack of JavaScript, by MDN's data. A feature is named as it is there:
// "reportError", "Array.findLast", "Intl.Segmenter", "Navigator.wakeLock".
import { createRequire } from "node:module";
import { FILLS } from "../../scripts/browsers/fills.js";
import { OLDEST } from "../../scripts/browsers/oldest.js";

// Node 20 warns of an imported JSON module.
export const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

export interface Feature {
  name: string;
  data: object;
}

export interface Fault {
  feature: string;
  file: string;
  lackedBy: string[];
}

const FILLED = Object.keys(FILLS).map((name) => name.replace(/^self\.|prototype\./, ""));

export const isPartOf = (name: string, whole: string) => `${name}.`.startsWith(`${whole}.`);

function isBy(version: unknown, oldest: string): boolean {
  if (typeof version !== "string") return false;
  return version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;
}

/** The browsers in which a feature is neither there nor filled in. */
export function whoLacks({ name, data }: Feature): string[] {
  if (FILLED.some((filled) => isPartOf(name, filled)) || !data.__compat) return [];
  const lacking = Object.entries(OLDEST).filter(([browser, oldest]) => {
    const spans = [data.__compat.support[browser === "ios" ? "safari_ios" : browser]].flat();
    return !spans
      .filter((span) => !span.flags && !span.prefix && !span.alternative_name)
      .some((span) => isBy(span.version_added, oldest) && !isBy(span.version_removed, oldest));
  });
  return lacking.map((pair) => pair.join(" "));
}

export function faultsOf(file: string, features: (Feature | undefined)[]): Fault[] {
  const once = new Map(features.filter(Boolean).map((feature) => [feature.name, feature]));
  return [...once.values()]
    .map((feature) => ({ feature: feature.name, file, lackedBy: whoLacks(feature) }))
    .filter(({ lackedBy }) => lackedBy.length > 0);
}

const own = (group: object | undefined, key: string) =>
  group && Object.hasOwn(group, key) ? group[key] : undefined;

export function globalNamed(name: string): Feature | undefined {
  const data = own(javascript.builtins, name) ?? own(api, name) ?? own(api.Window, name);
  return data && { name, data };
}

export function memberOf(owner: Feature | undefined, key: string): Feature | undefined {
  if (!owner) return undefined;
  if (/^(Window|window|self|globalThis)$/.test(owner.name)) return globalNamed(key);
  const event = key.replace(/^on(.+)/, "$1_event");
  const data = [key, `${key}_static`, event].map((each) => own(owner.data, each)).find(Boolean);
  if (data) return { name: `${owner.name}.${key}`, data };
  return /\d+(Clamped)?Array$/.test(owner.name)
    ? memberOf(globalNamed("TypedArray"), key)
    : undefined;
}

export function lookbehindIn(pattern: unknown): Feature | undefined {
  if (typeof pattern !== "string" || !/\(\?<[=!]/.test(pattern)) return undefined;
  return { name: "lookbehind", data: javascript.regular_expressions.lookbehind_assertion };
}
