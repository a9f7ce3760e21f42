import { createRoom, joinRoom } from "../../dist/client/index.js";

export function servers({ folder, database, count = 1, env: more }) {
  const store = database ? { PARLOUR_DATABASE: database } : { PARLOUR_DATA: folder };
  const env = {
    PARLOUR_HOST: "127.0.0.1",
    PARLOUR_RATE_LIMITS: "off",
    PARLOUR_LOG_LEVEL: "warn",
    ...store,
    ...more,
  };
  return Array.from({ length: count }, () => ({ script: "../dist/cli/main.js", env }));
}

/** With two servers, each room is split between them: the hardest case for the database. */
export async function gather(ports, rules, seats) {
  const urlOf = (seat) => `http://127.0.0.1:${ports[seat % ports.length]}`;
  const members = [await createRoom(urlOf(0), { rules, name: "Player 0" })];
  for (let seat = 1; seat < seats; seat++) {
    members.push(await joinRoom(urlOf(seat), members[0].code, { name: `Player ${seat}` }));
  }
  return members;
}

export async function openRoom(ports, { seats, connected, shown }) {
  const members = await gather(ports, { start: "day" }, seats);
  const [host] = members;
  await host.start();
  while (host.view.phase !== "vote") await host.play({ type: "advance" });
  for (const member of members.splice(connected)) member.close();
  for (const [viewer, member] of members.entries()) {
    member.subscribe(() => shown(viewer, (voter) => member.view?.players[voter].vote));
  }
  return (seat, target) => members[seat].play({ seat, type: "vote", target, step: host.view.step });
}
