// What the narrator's console asks of a real room.
import { expect, test, vi } from "vitest";
import { prompterFor } from "../../src/web/games/mafia/console/script/prompter.ts";
import { changeNarrator, holdMoves } from "../../src/web/session/narrating.ts";
import { rolesOf } from "../support/mafia.ts";
import { gather, refusedFor, settle } from "../support/party.ts";

// The journal listens for other tabs as it loads.
vi.stubGlobal("addEventListener", () => {});
const { putCardsAway, sendHeldPicks, startFromCards, undoMove } = await import(
  "../../src/web/games/mafia/console/room.ts"
);

async function narratedNight() {
  const party = await gather({ people: 6 });
  const { host } = party;
  await host.setNarrator(host.me.id);
  await host.start({ deal: rolesOf("MDHTTT") });
  await host.play({ type: "advance" });
  return party;
}

test("a look at a player who was then taken out is the only one, after handing back", async () => {
  const { host, players } = await narratedNight();
  const notes = { "night/1/kill": [3], "night/1/heal/2": [3], "night/1/investigate/1": [5] };
  await host.play({ type: "remove", target: 5 });
  const prompter = prompterFor(host.view, { language: "en", seed: "", phones: [], notes });
  holdMoves(host, () => sendHeldPicks(host, prompter, host.view));
  await changeNarrator(host, null);
  await settle();
  const second = players[1].play({ seat: 1, type: "investigate", target: 0 });
  await refusedFor(second, "already-investigated");
  expect(players[1].view.findings).toMatchObject([{ target: 5, side: "town" }]);
});

test("only the narrator may mark a move as narrated", async () => {
  const { host, players } = await narratedNight();
  await host.play({ type: "remove", target: 5 });
  const look = { seat: 1, type: "investigate", target: 5, narrated: "late" };
  await refusedFor(players[1].play(look), "narrator-only");
  const kill = { seat: 0, type: "kill", target: 3, narrated: "drawn" };
  await refusedFor(players[0].play(kill), "narrator-only");
});

/** Nora narrates, and is not a host. */
async function guestNarrates() {
  const party = await gather({ people: 5 });
  const nora = await party.join(party.host.code, { name: "Nora" });
  await party.host.setNarrator(nora.me.id);
  await settle();
  return { ...party, nora };
}

test("a narrator who is no host is as before, after undoing that the first one out narrates", async () => {
  const { nora, players } = await guestNarrates();
  const people = () => nora.room.members.map(({ name, hasDevice }) => [name, hasDevice]);
  const before = people();
  const ids = players.map(({ me }) => me.id);
  const cards = { players: ids, rules: {}, firstOut: true, owner: "Nora", started: false };
  const journal = { code: nora.code, match: 1, cards, notes: {} };
  await startFromCards(nora, journal, { deal: rolesOf("MDHTTT"), moves: [{ type: "advance" }] });
  expect(nora.view.players.at(-1).name).toBe("Nora");
  await undoMove(nora, journal);
  await putCardsAway(nora, journal);
  expect(people()).toEqual(before);
});

test("such a narrator can take away only a name with no phone, and not during a game", async () => {
  const { host, nora, players } = await guestNarrates();
  await nora.addPlayer("Paper");
  await nora.addPlayer("Friend", { phone: players[0].me.id });
  await host.addBot();
  await settle();
  const { members } = nora.room;
  const paper = members.find(({ name }) => name === "Paper");
  expect(members.filter(({ borrows }) => borrows !== null)).toHaveLength(1);
  for (const { id } of members.filter((member) => member !== paper)) {
    await refusedFor(nora.kick(id), "host-only");
  }
  await refusedFor(players[0].kick(paper.id), "host-only");
  await nora.start();
  await refusedFor(nora.kick(paper.id), "host-only");
  await nora.abandon();
  await nora.kick(paper.id);
  expect(nora.room.members).toHaveLength(members.length - 1);
});
