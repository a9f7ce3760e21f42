import { Client } from "@colyseus/sdk";

export const servers = () => [{ script: "servers/colyseus.js" }];

export async function openRoom([port], { seats, shown }) {
  const client = new Client(`http://127.0.0.1:${port}`);
  const members = [await client.create("table")];
  while (members.length < seats) members.push(await client.joinById(members[0].roomId));
  for (const [viewer, member] of members.entries()) {
    member.onStateChange((state) => shown(viewer, (voter) => state.players[voter]?.vote));
  }
  return (seat, target) => members[seat].send("vote", target);
}
