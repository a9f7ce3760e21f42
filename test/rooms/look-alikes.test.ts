import { expect, it } from "vitest";
import { memoryStore } from "../../src/runtime/memory-store.ts";
import { gather, openHouse, playToEnd, refused } from "../support/party.ts";

const CYRILLIC_ADA = "\u0410da";

it.each([
  ["O'Dell", "O’Dell"],
  ["O'Dell", "o´dell"],
  ["O'Dell", "O\u02BCDell"],
  ["Jean-Luc", "Jean\u2011Luc"],
  ["Ada", CYRILLIC_ADA],
  ["ADA", "\u0430da"],
  ["Ian", "\u0406an"],
  ["Dave", "Da\u03BDe"],
  ["Zoë", "Z\u043E\u0451"],
  ["Анна", "A\u043D\u043Da"],
  ["Max", "\u041C\u0430\u0445"],
])("beside %s, %s is taken, however it comes in", async (name, alike) => {
  const { host, join } = await gather();
  const first = await join(host.code, { name });
  await expect(join(host.code, { name: alike })).rejects.toMatchObject({
    code: "name-taken",
    reason: { id: first.me.id },
  });
  await refused(host.addPlayer(alike), "name-taken");
  await refused(host.setName(alike), "name-taken");
  await first.setName(alike);
});

it.each([
  "Amy Arny Ian Lan Ali All Zoe Zoë ODell O'Dell Al1 Bo B0",
  "Анна Алла Аня Яна Вера Вова Нина Инна Иван Іван Юля Оля Зоя Anna Vera",
  "Νίκος Νίκη Άννα Μαρία Μάριος Ηλίας Ιωάννα Ελένη Maria",
  "王土 王士 小明 小朋 李未 李末 张日 张曰 大力 大刀 一一 二二 田口 田囗",
  "דן דו רון רין علي على 민수 민주",
])("all of these are different people: %s", async (list) => {
  const { host } = await gather();
  for (const name of list.split(" ")) await host.addPlayer(name);
  expect(host.room.members.flatMap(({ name }) => name ?? []).join(" ")).toBe(list);
});

it("a room that already holds both opens, plays, and keeps two rows of standings", async () => {
  const logs = new Map();
  const { host, players, close } = await gather({ people: 5, store: memoryStore(logs) });
  await close();
  const rename = (entry) => entry.replace("Player 0", "Ada").replace("Player 1", CYRILLIC_ADA);
  logs.set(host.code, logs.get(host.code).map(rename));
  const { resume, join } = openHouse({ store: memoryStore(logs) });
  const [again, ...others] = await Promise.all(
    [host, ...players].map(({ token }) => resume(host.code, token)),
  );
  await others[0].setName("ADA");
  await again.start();
  await playToEnd(again, others);
  const rows = (await again.standings()).map(({ name }) => name);
  expect(rows).toEqual(expect.arrayContaining(["ADA", CYRILLIC_ADA]));
  await expect(join(host.code, { name: CYRILLIC_ADA })).rejects.toMatchObject({
    reason: { id: others[1].me.id },
  });
});
