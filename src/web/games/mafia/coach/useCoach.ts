import { useEffect, useState } from "preact/hooks";
import { isObject } from "../../../../engine/plain.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { eventsOf } from "../../../../games/mafia/reading.ts";
import { isFlag, isText, stored } from "../../../ui/stored.ts";

interface Switched {
  readonly match: string;
  readonly isOn: boolean;
}

/** For each role, the first match that this browser saw to its end as that role. */
const firsts = stored(
  "coached",
  1,
  (value): value is Record<string, string> => isObject(value) && Object.values(value).every(isText),
);

const switched = stored(
  "coach",
  1,
  (value): value is Switched => isObject(value) && isText(value.match) && isFlag(value.isOn),
);

/** The coach is on for a first game with each role, unless it has been switched in this match. */
export function useCoach(view: MafiaView, match: string): [boolean, (isOn: boolean) => void] {
  const [, redraw] = useState({});
  const dealt = eventsOf(view.events, "dealt").find(({ seat }) => seat === view.you)?.role;
  const first = dealt && firsts.get()?.[dealt];
  const isOver = view.result !== null;
  useEffect(() => {
    if (isOver && dealt && !first) firsts.set({ ...firsts.get(), [dealt]: match });
  }, [isOver]);
  const choice = switched.get();
  const turn = (isOn: boolean): void => {
    switched.set({ match, isOn });
    redraw({});
  };
  return [choice?.match === match ? choice.isOn : (first ?? match) === match, turn];
}
