import { type Evening, evening, wayOf } from "../../../session/device/evening.ts";
import type { LocalRoom } from "../../../session/device/local-room.ts";
import { currentLanguage } from "../../../ui/language.ts";
import { type Journal, keepJournal } from "../console/journal.ts";
import { playChoice } from "../console/room.ts";
import type { Notes } from "../console/script/cue.ts";
import { progressOnConsole, resumedOnConsole } from "../console/script/progress.ts";
import { prompterFor } from "../console/script/prompter.ts";
import { progressOnDevice, resumedOnDevice } from "./progress.ts";
import { nightIn } from "./seats.ts";

const NARRATED = "device/narrated";

/** Whether a person has the console. That can change in mid-game, for the one match. */
export function isNarrated(tonight: Evening, { notes }: Journal): boolean {
  const [handed] = notes[NARRATED] ?? [];
  return handed === undefined ? wayOf(tonight) === "console" : handed === 1;
}

/** Hands the narrating to a person, or back, along with the open watch's picks. */
export async function handNarrating(
  room: LocalRoom,
  journal: Journal,
  isHanded: boolean,
): Promise<void> {
  const night = nightIn({ room, journal });
  const { secrets, notes } = night;
  const keep = (kept: Notes): void =>
    keepJournal({ ...journal, notes: { ...kept, [NARRATED]: [Number(isHanded)] } });
  if (secrets.phase !== "night") return keep(notes);

  const prompter = prompterFor(secrets, {
    language: currentLanguage(),
    seed: "",
    phones: [],
    notes,
  });
  if (isHanded) {
    return keep(resumedOnConsole(prompter, secrets, progressOnDevice(night, evening.get().way)));
  }
  const resumed = resumedOnDevice(night, progressOnConsole(prompter, secrets));
  if (resumed.moves.length > 0) await playChoice(room.host, secrets, resumed);
  keep(resumed.notes);
}

export function wasEverHanded({ notes }: Journal): boolean {
  return NARRATED in notes;
}
