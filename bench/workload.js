/** The votes of one room: each is a change of mind, and the last seat holds the ballot open. */
export function voteNumber(move, seats) {
  const voters = seats - 1;
  const seat = move % voters;
  const lap = Math.floor(move / voters);
  return { seat, target: (seat + 1 + (lap % 2)) % seats };
}
