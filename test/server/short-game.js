// Plays one whole game on the server at an address, and prints where to find it and how it ended.
// Plain JavaScript against the built package, so that any Node can run it, wherever it is copied.
import { createBot } from "parlour";
import { createRoom, joinRoom } from "parlour/client";

const url = process.argv[2];
const host = await createRoom(url, { rules: "classic" });
const names = ["Ann", "Ben", "Cat", "Dev", "Eve", "Flo", "小明"];
const players = await Promise.all(names.map((name) => joinRoom(url, host.code, { name })));
const choose = createBot({ level: "random" });

function passStale(error) {
  if (error.code !== "stale-move" && error.code !== "illegal-move") throw error;
}

await host.start();
while (!host.view.result) {
  for (const player of players) {
    const move = player.view && choose(player.view);
    if (move) await player.play(move).catch(passStale);
  }
  await new Promise(setImmediate);
}
console.log(JSON.stringify({ code: host.code, token: host.token, view: host.view }));
for (const member of [host, ...players]) member.close();
