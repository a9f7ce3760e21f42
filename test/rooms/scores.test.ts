// The wins beside a name in the lobby are the standings', and no second count.
import { expect, it } from "vitest";
import { dealFixed, gather } from "../support/party.ts";

const DEAL = ["mafia", "townsperson", "townsperson", "townsperson", "townsperson"];

async function afterTownWon(first = "Player 1") {
  const party = await gather({
    people: 5,
    rules: { roles: { detective: 0, healer: 0 }, mafia: 1 },
  });
  await party.players[1].setName(first);
  await dealFixed(party.host, DEAL);
  await party.host.play({ type: "remove", target: 0 });
  return party;
}

async function expectOneScore(host) {
  const rows = await host.standings();
  const people = host.room.members.filter(({ name }) => name !== null);
  const standing = (name) => rows.find((row) => row.name === name)?.wins ?? 0;
  expect(people.map(({ name, wins }) => [name, wins])).toEqual(
    people.map(({ name }) => [name, standing(name)]),
  );
}

it.each([
  ["takes a new name", ({ players }) => players[1].setName("Zed")],
  [
    "swaps names with a loser",
    async ({ players }) => {
      await players[1].setName("Zed");
      await players[0].setName("Player 1");
      await players[1].setName("Player 0");
    },
  ],
  [
    "leaves and comes back",
    async ({ players, join, host }) => {
      await players[1].leave();
      await join(host.code, { name: "Player 1" });
    },
  ],
])("the lobby and the standings agree after a winner %s", async (_, change) => {
  const party = await afterTownWon();
  await change(party);
  await expectOneScore(party.host);
  await party.host.abandon();
  await expectOneScore(party.host);
});

it("a winner whose new phone curls the apostrophe keeps their score", async () => {
  const { host, players, join } = await afterTownWon("O'Dell");
  await host.abandon();
  await players[1].leave();
  await join(host.code, { name: "O’Dell" });
  expect(host.room.members.at(-1)).toMatchObject({ name: "O'Dell", wins: 1 });
});
