// Rules seen one switch at a time, by keys such as `roles.healer`, whichever game they are for.
import { isObject, isSame } from "../engine/plain.ts";
import type { Switch, Switches } from "../engine/switches.ts";

/** Every switch that holds a value, with the switches of a group in the group's place. */
export function switchesByKey(switches: Switches, path = ""): Map<string, Switch> {
  return new Map(
    Object.entries(switches).flatMap(([name, spec]): [string, Switch][] =>
      spec.kind === "group"
        ? [...switchesByKey(spec.switches, `${path}${name}.`)]
        : [[path + name, spec]],
    ),
  );
}

export function valueAt(rules: object, key: string): unknown {
  const inside = (value: unknown, name: string): unknown =>
    isObject(value) ? value[name] : undefined;
  return key.split(".").reduce(inside, rules);
}

/** The rules with one switch set, unchecked. `undefined` takes a name away. */
export function withValue<R extends object>(rules: R, key: string, value: unknown): R {
  const [name = "", ...rest] = key.split(".");
  const changed = { ...rules } as Record<string, unknown>;
  changed[name] = rest.length > 0 ? withValue(changed[name] ?? {}, rest.join("."), value) : value;
  if (changed[name] === undefined) delete changed[name];
  return changed as R;
}

/** The switches in which some rules differ from a base, a group counting as one. */
export function changesFrom(base: object, rules: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(rules).filter(([name, value]) => !isSame(value, valueAt(base, name))),
  );
}
