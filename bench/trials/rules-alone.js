// Moves a second with no server: the same votes, through each library's own way of playing one.
import { startMatch } from "../../dist/index.js";
import { ballot, load } from "../servers/boardgame-rules.js";
import { finish } from "../trial.js";
import { voteNumber } from "../workloads/ballot.js";

const SEATS = 10;
const MOVES_A_MATCH = 200;
const SECONDS = 3;

const { Client } = load("boardgame.io/client");
const players = Array.from({ length: SEATS }, (_, seat) => `Player ${seat}`);

const openers = {
  parlour() {
    const match = startMatch({ rules: { start: "day" }, players });
    for (const _ of ["deal", "discuss"]) match.play({ type: "advance" });
    return {
      vote: (seat, target) => match.play({ seat, type: "vote", target }),
      voteOf: (seat) => match.view().players[seat].vote,
    };
  },
  boardgame() {
    const client = Client({
      game: ballot,
      numPlayers: SEATS,
      debug: false,
    });
    return {
      vote(seat, target) {
        client.updatePlayerID(`${seat}`);
        client.moves.vote(target);
      },
      voteOf: (seat) => client.getState().G.players[seat].vote,
    };
  },
};

function movesASecond(open, seconds) {
  const start = process.cpuUsage();
  const spent = () => Object.values(process.cpuUsage(start)).reduce((a, b) => a + b) / 1e6;
  let moves = 0;
  while (spent() < seconds) {
    const { vote, voteOf } = open();
    for (let move = 0; move < MOVES_A_MATCH; move++) {
      const { seat, target } = voteNumber(move, SEATS);
      vote(seat, target);
    }
    const last = voteNumber(MOVES_A_MATCH - 1, SEATS);
    if (voteOf(last.seat) !== last.target) throw new Error("The votes were not played");
    moves += MOVES_A_MATCH;
  }
  return moves / spent();
}

const figures = {};
for (const [name, open] of Object.entries(openers)) {
  movesASecond(open, 1);
  figures[name] = movesASecond(open, SECONDS);
}
await finish(figures);
