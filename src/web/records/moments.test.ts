import { expect, test } from "vitest";
import { playedOut } from "../../../test/support/recaps.ts";
import { eventsOf } from "../../engine/match.ts";
import { range } from "../../engine/plain.ts";
import { replayRecord } from "../../engine/record.ts";
import { resolveRules } from "../../games/rules.ts";
import { historyOf, momentsOf } from "./moments.ts";

test.for([
  ["classic", 7],
  ["midnight-crew", 9],
  ["langrensha", 12],
  ["reversal", 4],
  ["reversal", 8],
])("a replay of %s for %i tells nothing before what led to it", ([rules, size]) => {
  const names = range(size).map((seat) => `Player ${seat}`);
  const finished = replayRecord(playedOut(rules, names, "in order"), resolveRules);
  const history = historyOf(finished);
  for (const viewer of [null, 0, size - 1]) {
    const moments = momentsOf(history, viewer);
    const witnessed = eventsOf(history.at(-1), viewer);
    const told = moments.flatMap(({ fresh }) => fresh.map((event) => witnessed.indexOf(event)));
    expect(told).toEqual(told.toSorted((a, b) => a - b));
    expect([...new Set(told)]).toEqual([...witnessed.keys()]);
    for (const { beat, fresh } of moments) if (beat) expect(fresh.at(-1)).toBe(beat);
    expect(moments.at(-1).fresh).not.toEqual([]);
  }
});
