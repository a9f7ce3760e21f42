import { type Evening, wayOf } from "../../../session/device/evening.ts";
import { type Journal, note } from "../console/journal.ts";

const NARRATED = "device/narrated";

/** Whether a person has the console. That can change in mid-game, for the one match. */
export function isNarrated(tonight: Evening, { notes }: Journal): boolean {
  const [handed] = notes[NARRATED] ?? [];
  return handed === undefined ? wayOf(tonight) === "console" : handed === 1;
}

export function setNarrated(journal: Journal, isHanded: boolean): void {
  note(journal, NARRATED, [Number(isHanded)]);
}

export function wasEverHanded({ notes }: Journal): boolean {
  return NARRATED in notes;
}
