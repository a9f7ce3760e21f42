import { createRoom, joinRoom } from "../../dist/client/index.js";

export function servers({ folder, database, count = 1 }) {
  const store = database ? { PARLOUR_DATABASE: database } : { PARLOUR_DATA: folder };
  const env = { PARLOUR_HOST: "127.0.0.1", PARLOUR_RATE_LIMITS: "off", ...store };
  return Array.from({ length: count }, () => ({ script: "../dist/cli/main.js", env }));
}

/** With two servers, each room is split between them: the hardest case for the database. */
export async function openRoom(ports, { seats, shown }) {
  const urlOf = (seat) => `http://127.0.0.1:${ports[seat % ports.length]}`;
  const host = await createRoom(urlOf(0), { rules: { start: "day" }, name: "Player 0" });
  const members = [host];
  for (let seat = 1; seat < seats; seat++) {
    members.push(await joinRoom(urlOf(seat), host.code, { name: `Player ${seat}` }));
  }
  await host.start();
  while (host.view.phase !== "vote") await host.play({ type: "advance" });
  for (const [viewer, member] of members.entries()) {
    member.subscribe(() => shown(viewer, (voter) => member.view?.players[voter].vote));
  }
  return (seat, target) => members[seat].play({ seat, type: "vote", target, step: host.view.step });
}
