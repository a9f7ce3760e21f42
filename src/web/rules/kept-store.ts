// The kept rules as they are stored, unchecked. It stands apart so that asking loads no game.
import type { BaseRules } from "../../engine/game.ts";
import { isSame } from "../../engine/plain.ts";
import { type Stored, stored } from "../ui/stored.ts";

export const keptStore: Stored<unknown[]> = stored<unknown[]>("rules", 1, Array.isArray);

export function isKept(rules: BaseRules): boolean {
  return keptStore.get()?.some((item) => isSame(item, rules)) ?? false;
}
