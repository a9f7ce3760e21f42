import type { MatchState } from "../../engine/match.ts";
import { replayRecord } from "../../engine/record.ts";
import { resolveRules } from "../../games/rules.ts";
import { MOST_RECORD_BYTES, readRecordFile } from "../../rules-file/record.ts";
import { inWords } from "../../text/refusals.ts";
import { fromFile } from "./files.ts";

/** Plays a saved record through. A mistake names the file and the cause. */
export function loadRecord(file: string): Promise<MatchState> {
  return fromFile(file, MOST_RECORD_BYTES, (bytes, onNote) =>
    inWords(() => replayRecord(readRecordFile(bytes, "en", onNote), resolveRules)),
  );
}
