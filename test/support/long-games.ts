// Quick ways to a long match and a long season, for a host who narrates.
import { range } from "../../src/engine/plain.ts";

export const BY_DAY = { start: "day" };

export async function toVote(host) {
  while (host.view.phase !== "vote") await host.play({ type: "advance" });
}

/** Changes of mind by the first seat, which leave the ballot open. */
export const changesOfMind = (count, seat = 0) =>
  range(count).map((at) => ({ seat, type: "vote", target: seat + 1 + (at % 2) }));

export async function storeMoves(host, count) {
  for (const _ of range(count / 200)) await host.playAll(changesOfMind(200));
}

/** Takes players out, starting from a seat, until there is a result. */
export async function finish(host, first = 0) {
  const { length } = host.view.players;
  for (let at = first; !host.view.result; at++) {
    const target = at % length;
    if (host.view.players[target].alive) await host.play({ type: "remove", target });
  }
}

/** Each has an undo in it, and every seventh deal is abandoned. */
export async function playMatches(host, games) {
  for (const game of range(games)) {
    await host.start();
    if (game % 7 === 3) await host.dealAgain();
    await toVote(host);
    await host.playAll(changesOfMind(20));
    await host.undo();
    await host.playAll(changesOfMind(30));
    await finish(host, game);
  }
}

export async function allThatItTells(host) {
  const games = [];
  for (let page = await host.pastGames(); page.length > 0; ) {
    games.push(...page);
    page = await host.pastGames(page.at(-1).number);
  }
  const records = [];
  for (const { number } of games) records.push(await host.record(number));
  const { room, view, me, chat } = host;
  return { room, view, me, chat, games, records, season: await host.season() };
}
