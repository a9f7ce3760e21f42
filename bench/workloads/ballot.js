// The workload that every contender can play: changing votes in an open ballot.

/** The votes of one room: each is a change of mind, and the last seat holds the ballot open. */
export function voteNumber(move, seats, connected = seats) {
  const voters = Math.min(seats - 1, connected);
  const seat = move % voters;
  const lap = Math.floor(move / voters);
  return { seat, target: (seat + 1 + (lap % 2)) % seats };
}

/** Returns a function that makes the room's next vote, and resolves when all have seen it. */
export async function open(contender, ports, { room, seats, connected = seats }) {
  let moves = 0;
  let awaited = null;
  function shown(viewer, voteOf) {
    if (!awaited || voteOf(awaited.seat) !== awaited.target) return;
    if (awaited.seenBy.add(viewer).size === connected) awaited.resolve();
  }
  const vote = await contender.openRoom(ports, { room, seats, connected, shown });
  return () =>
    new Promise((resolve) => {
      awaited = { ...voteNumber(moves++, seats, connected), seenBy: new Set(), resolve };
      vote(awaited.seat, awaited.target);
    });
}
