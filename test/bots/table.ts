import { diceFrom } from "../../src/engine/dice.ts";
import { range } from "../../src/engine/plain.ts";
import { mindOf } from "../../src/games/mafia/bots/mind.ts";
import { inPack } from "../../src/games/mafia/roles/index.ts";
import { PLAIN_ROLE, type RoleId } from "../../src/games/mafia/rules.ts";
import { createBot, type MafiaView, type Move, startMatch } from "../../src/index.ts";

export const SEEDS = range(12).map(String);

/** These roles sit first, and townspeople after them. The deal is over, and every seat is played by hand. */
export function botsTable(cast: readonly RoleId[], switches = {}, size = 9) {
  const roles: Record<string, number> = { detective: 0, healer: 0 };
  for (const role of cast) if (role !== "mafia") roles[role] = (roles[role] ?? 0) + 1;
  const match = startMatch({
    rules: { extends: "classic", mafia: cast.filter(inPack).length, roles, ...switches },
    players: range(size).map(String),
    seed: "conduct",
    deal: range(size).map((seat) => cast[seat] ?? PLAIN_ROLE),
  });
  const play = (...moves: object[]) => {
    for (const move of moves) match.play(move as Move);
  };
  const view = (seat: number) => match.view(seat) as MafiaView;
  const ask = (seat: number, seed = "0") => createBot({ seed })(view(seat));
  const mind = (seat: number) => mindOf(view(seat), seat, diceFrom("mind"));
  const advance = () => play({ type: "advance" });
  advance();
  return {
    play,
    view,
    advance,
    ask,
    mind,
    beliefs: (seat: number) => mind(seat).beliefs().mafia,
    /** Plays a seat's bot until the step ends or it has no more to do, and gives its moves. */
    turn(seat: number, seed = "0"): Move[] {
      const { step } = view(seat);
      const moves: Move[] = [];
      for (let move = ask(seat, seed); move && view(seat).step === step; move = ask(seat, seed)) {
        play(move);
        moves.push(move);
      }
      return moves;
    },
    accuse: (seat: number, target: number) =>
      play(
        { seat, type: "claim", role: "detective" },
        { seat, type: "report", target, side: "mafia" },
      ),
  };
}
