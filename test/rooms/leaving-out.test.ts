// Guests go home without saying so, and phones fall asleep.
import { expect, it } from "vitest";
import { gather, refusedFor, settle } from "../support/party.ts";

const dealtIn = ({ view }) => view.players.map(({ name }) => name);

async function withOneLeftOut() {
  const party = await gather({ people: 6 });
  const [away] = party.players;
  away.close();
  await settle();
  await party.host.leaveOut([away.me.id]);
  await party.host.start();
  return { ...party, away };
}

it("one who is left out for being away stays out, game after game", async () => {
  const { host } = await withOneLeftOut();
  expect(dealtIn(host)).not.toContain("Player 0");
  await host.dealAgain();
  expect(dealtIn(host)).not.toContain("Player 0");
});

it.each([
  ["their own phone", ({ resume, away }) => resume(away.code, away.token)],
  [
    "a new phone",
    async ({ host, join, away }) => host.giveSeat(away.me.id, (await join(host.code)).me.id),
  ],
  [
    "a neighbour's phone",
    async ({ host, players, away }) => {
      await host.lend(away.me.id, players[1].me.id);
      (await players[1].borrow(away.me.id)).close();
    },
  ],
])("they are dealt in again once they are back on %s", async (_, comeBack) => {
  const party = await withOneLeftOut();
  await comeBack(party);
  await party.host.dealAgain();
  expect(dealtIn(party.host)).toContain("Player 0");
});

it("one who came back while the host was deciding is not left out", async () => {
  const { host, players } = await gather({ people: 5 });
  await host.leaveOut([players[0].me.id]);
  await host.start();
  expect(dealtIn(host)).toContain("Player 0");
});

it("nor is one who shares a phone that is here", async () => {
  const { host, players } = await gather({ people: 5 });
  await host.addPlayer("Pip", { phone: players[0].me.id });
  await host.leaveOut(host.room.members.map(({ id }) => id));
  await host.start();
  expect(dealtIn(host)).toContain("Pip");
});

it("one who chose to sit out does so until they say, through reloads and games", async () => {
  const { host, players, resume } = await gather({ people: 6 });
  const [resting] = players;
  await resting.sitOut(resting.me.id);
  resting.close();
  await settle();
  await host.leaveOut([resting.me.id]);
  await host.start();
  await resume(host.code, resting.token);
  await host.dealAgain();
  expect(dealtIn(host)).not.toContain("Player 0");
});

it("a guest leaves nobody out", async () => {
  const { players } = await gather({ people: 2 });
  await refusedFor(players[0].leaveOut([players[1].me.id]), "host-only");
});
