import { expect, it } from "vitest";
import { storyOf } from "../../src/cli/tools/story.ts";
import { nightOf } from "../support/mafia.ts";

it("a replay says what chance and the clock decided, to the room and to a player", () => {
  const table = nightOf("M hunter TTT", { ending: "showdown" }, "replay").picks();
  const [victim] = table.dead();
  table.until("discuss").verdict(1).until("over");
  for (const seat of [null, 2]) {
    const story = [...storyOf(table.view(seat))].join("\n");
    expect(story).toContain(
      `No victim was chosen by the Mafia, so T${victim} was picked at random.`,
    );
    expect(story).toContain("H1 did not answer in time. No shot was fired.");
    expect(story).toContain("Nobody shook hands in time.");
  }
});
