import { expect, test } from "vitest";
import { describeInBrowser, eventually, see, shot, told, useParlour } from "./harness.ts";
import { expectOnStrip } from "./mafia-night.ts";
import { heading, seatTable, UNHURRIED } from "./mafia-table.ts";

describeInBrowser("what chance or the clock decided", () => {
  const parlour = useParlour({ pace: UNHURRIED });

  test("is on the screen as it happens, and in the story afterwards", async () => {
    const table = await seatTable(parlour, "MTTTT", { ending: "showdown" });
    const { host } = table;
    const [ann, screen] = [await table.open(0), await parlour.show(host.code)];
    await table.advance();
    await host.setSettings({ timers: { night: 5, showdown: 600 } });
    await told(screen, "If no victim was agreed, one was picked at random.");
    await heading(screen, /did not wake up/);
    await shot(screen, "chance-dawn");
    await table.endBeats();
    await expectOnStrip(ann, "No victim was agreed, so one was picked at random.");

    const [, voter, out] = table.living();
    await table.advance();
    for (const seat of [0, voter]) await table.act(seat, "vote", out);
    await table.advance();
    await heading(screen, /is voted out/);
    await see(screen, "did not vote in time");
    await shot(screen, "chance-vote");
    await table.endBeats();

    for (const page of [ann, screen])
      await see(page, "If time runs out, the win goes to the Mafia.");
    await shot(screen, "chance-showdown-shared");
    await shot(ann, "chance-showdown");
    await table.advance();
    await eventually(() => ann.locator(".chapter-outcome").allTextContents()).toEqual([
      expect.stringContaining("was picked at random, and killed"),
      expect.stringContaining("was voted out"),
      "Nobody shook hands in time",
    ]);
    await ann.locator(".story-chapter").first().scrollIntoViewIfNeeded();
    await shot(ann, "chance-story");
  });
});
