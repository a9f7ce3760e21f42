import { createRequire } from "node:module";

/** boardgame.io has no entry points that Node can import. */
export const load = createRequire(import.meta.url);

const { ActivePlayers, INVALID_MOVE } = load("boardgame.io/core");

export const ballot = {
  name: "ballot",
  disableUndo: true,
  // Patches would send a quarter of the bytes, for more than twice the CPU.
  deltaState: false,
  setup: ({ ctx }) => ({
    players: ctx.playOrder.map((seat) => ({ name: `Player ${seat}`, alive: true, vote: -1 })),
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    vote: {
      client: false,
      ignoreStaleStateID: true,
      move({ G, playerID }, target) {
        if (!G.players[target]?.alive || target === Number(playerID)) return INVALID_MOVE;
        G.players[playerID].vote = target;
      },
    },
  },
};
