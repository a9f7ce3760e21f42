import { useState } from "preact/hooks";
import { isObject } from "../../engine/plain.ts";
import { isText, stored } from "../ui/stored.ts";

interface Made {
  readonly code: string;
  readonly choice: string | null;
}

const last = stored(
  "alone-choice",
  1,
  (value): value is Made =>
    isObject(value) && isText(value.code) && (value.choice === null || isText(value.choice)),
);

/**
 * One of the options, or null for a surprise. It is kept for one room only: in another it could
 * change the deck of a game that the player has only just picked.
 */
export function useChoice<Option extends string>(
  code: string,
  options: readonly Option[],
): [Option | null, (choice: Option | null) => void] {
  const [made, setMade] = useState(last.get);
  const choose = (choice: Option | null): void => {
    last.set({ code, choice });
    setMade({ code, choice });
  };
  return [options.find((option) => made?.code === code && option === made.choice) ?? null, choose];
}
