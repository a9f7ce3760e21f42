import { expect, test } from "vitest";
import { gather } from "../support/party.ts";

test.for([
  { people: 1, bots: 6, fit: 8 },
  { people: 4, bots: 3, fit: 8 },
  { people: 7, bots: 0, fit: 8 },
  { people: 5, bots: 0, fit: 8 },
  { people: 2, bots: 3, fit: 4 },
  { people: 2, bots: 4, fit: 4 },
  { people: 2, bots: 7, fit: 8 },
  { people: 1, bots: 0, fit: 4 },
])("$people people and $bots bots are offered Reversal for $fit", async ({ fit, ...table }) => {
  const { host, players } = await gather({ rules: "reversal", ...table });
  expect(host.room.table.fit).toBe(fit);
  await host.start({ fit: true });
  expect(host.view.players).toHaveLength(fit);
  for (const player of players) await expect.poll(() => player.view?.you).toBeTypeOf("number");
});

test("no table is offered that would leave a person out", async () => {
  const { host } = await gather({ rules: "reversal", people: 9, bots: 1 });
  expect(host.room.table.fit).toBe(null);
});
