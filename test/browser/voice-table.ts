// A table of programs for the tests of the voice and the story, which need pages only to watch.
import { onTestFinished } from "vitest";
import { createRoom, joinRoom } from "../../src/client/index.ts";

const NAMES = ["Ann", "Ben", "Cat", "Dev", "Eve", "Fay"];

export async function openTable(url: string, rules, names = NAMES) {
  const host = await createRoom(url, { rules, settings: { remote: false } });
  const players = [];
  onTestFinished(() => {
    for (const each of [host, ...players]) each.close();
  });
  for (const name of names) players.push(await joinRoom(url, host.code, { name }));

  return {
    host,
    players,
    /** The living players with a role, once the cards have reached them all. */
    async holding(role: string) {
      const isDealt = (player) => player.room.era === host.room.era && player.view;
      await Promise.all(players.map((player) => until(player, () => isDealt(player))));
      return players.filter(
        ({ view }) => view.players[view.you].role === role && host.view.players[view.you].alive,
      );
    },
    /** Each is `[player, type, target]`. Whoever has not moved is then skipped. */
    async step(...moves) {
      const { step } = host.view;
      for (const [player, type, target] of moves) {
        await player.play({ seat: player.me.seat, type, target: target.me.seat });
      }
      // Stale, if those moves have closed the step.
      await host.play({ type: "advance", step }).catch((error) => {
        if (error.code !== "stale-move") throw error;
      });
    },
  };
}

function until(connection, holds: () => unknown): Promise<void> {
  return new Promise((resolve) => {
    const check = () => holds() && resolve(stop());
    const stop = connection.subscribe(check);
    check();
  });
}
