import { expect, test } from "vitest";
import { tapTwice } from "./hands.ts";
import { describeInBrowser, eventually, see, tap, told, useParlour } from "./harness.ts";
import { heading, seatTable, tapName, UNHURRIED } from "./mafia-table.ts";

describeInBrowser("hands that are quicker than the screen", () => {
  const parlour = useParlour({ pace: UNHURRIED });

  test("two partners who reach out at once get an error that tells no role", async () => {
    const table = await seatTable(parlour, "MMTTT", { start: "day", ending: "showdown" });
    await table.advance();
    await table.host.play({ type: "verdict", target: 4 });
    await table.endBeats();
    let delayed = null;
    const ann = await table.open(0, {
      prepare: (page) =>
        page.routeWebSocket(/./, (phone) => {
          const server = phone.connectToServer();
          phone.onMessage((frame) => (delayed ? delayed(frame, server) : server.send(frame)));
        }),
    });
    await heading(ann, "The showdown");
    await tapName(ann, 1);
    delayed = async (frame, server) => {
      await table.act(1, "shake", 0);
      server.send(frame);
    };
    await tap(ann, "Offer your hand to Ben");
    await told(ann, "That did not count.");
    expect(await ann.evaluate("[...toasts].join()")).not.toContain("partner");
  });

  test("a night that asks for one name twice takes two quick taps", async () => {
    const table = await seatTable(parlour, ["mafia", "cupid", "jailer", ..."TTT"]);
    await table.advance();
    const cat = await table.open(2);
    await tapTwice(cat.locator('.picker-name[data-seat="4"]'), () => see(cat, "then tap again"));
    await eventually(() => table.seats[2].view.picks).toMatchObject([{ act: "jail", target: 4 }]);
  });

  test("a third quick tap does not begin another answer", async () => {
    const table = await seatTable(parlour, ["mafia", "cupid", "jailer", ..."TTT"]);
    await table.advance();
    const ben = await table.open(1);
    await tapName(ben, 3);
    await tapTwice(ben.locator('.picker-name[data-seat="4"]'), () => see(ben, "Dev and Eve"));
    await tapName(ben, 5);
    await see(ben, "First: Fay");
  });
});
