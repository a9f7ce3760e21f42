import { expect, test } from "vitest";
import { checkName, likeness } from "../../src/rooms/names.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { botsText } from "../../src/text/messages/bots.ts";
import { gather } from "../support/party.ts";

const botNames = ["Фёкла", "player 0", "Кузьма", "кузьма", "Глаша"];
const botsOf = ({ room }) => room.members.filter(({ bot }) => bot).map(({ name }) => name);

test.for([
  ["start", (host) => host.start({ fit: true, botNames })],
  ["brief", (host) => host.brief(true, { botNames })],
])("%s gives bots the free names that it brings, and then English ones", async ([, fill]) => {
  const { host } = await gather({ people: 1, rules: { minPlayers: 5 } });
  await fill(host);
  expect(botsOf(host)).toEqual(["Фёкла", "Кузьма", "Глаша", "Barnaby"]);
});

test("so does adding a bot, and giving one a seat", async () => {
  const { host, players } = await gather({ people: 5 });
  await host.addBot({ botNames });
  await host.start();
  await host.giveSeat(players[1].me.id, "bot", { botNames });
  expect(botsOf(host)).toEqual(["Фёкла", "Кузьма"]);
});

test.for([[["Ann", " "]], [["x".repeat(25)]], ["Ann"], [Array(65).fill("Ann")]])(
  "the names %j are refused, and no bot comes",
  async ([names]) => {
    const { host } = await gather({ people: 1 });
    await expect(host.addBot({ botNames: names })).rejects.toMatchObject({ name: "Refusal" });
    expect(botsOf(host)).toEqual([]);
  },
);

test.each(LANGUAGES)("%s has a different name for each bot at the largest table", (language) => {
  const names = botsText[language].names.split(", ").map(checkName);
  expect(new Set(names.map(likeness)).size).toBeGreaterThanOrEqual(40);
});
