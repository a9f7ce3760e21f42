import { expect, it } from "vitest";
import { gather, settle } from "../support/party.ts";

it("shows everyone the briefing, for the deck that will be dealt, until the deal", async () => {
  const { host, players } = await gather({ people: 2 });
  await expect(players[0].brief()).rejects.toMatchObject({ code: "not-allowed" });
  await host.brief();
  await settle();
  expect(players[0].room).toMatchObject({ briefing: true, table: { players: 5, problem: null } });
  await host.brief(false);
  expect(host.room.briefing).toBe(false);

  await host.brief();
  await host.start();
  await expect(host.brief()).rejects.toMatchObject({ code: "not-allowed" });
  await host.abandon();
  expect(host.room.briefing).toBe(false);
});
