// Mafia's twins: two other players swap roles, and every night and secret ballot goes differently.
import { playMove } from "../../../src/engine/match.ts";
import { isSame } from "../../../src/engine/plain.ts";

export function twinOf({ game, state: dealt }, viewer, lot) {
  const isMafia = (seat) => dealt.roles[seat] === "mafia";
  const unknown = lot.shuffle(
    dealt.living.filter((seat) => seat !== viewer && !(isMafia(viewer) && isMafia(seat))),
  );
  const [x] = unknown;
  // Where the viewer knows all the mafia and the town has no roles, nothing about the deal is secret.
  const y = unknown.find((seat) => dealt.roles[seat] !== dealt.roles[x]) ?? x;
  const roles = dealt.roles.with(x, dealt.roles[y]).with(y, dealt.roles[x]);
  const isSwapped = (seat) => seat === x || seat === y;
  const movesOf = (match, seat) => game.moves(match.state, seat);

  function night(a, b) {
    const { living } = a.state;
    const victims = living.filter((seat) => !isSwapped(seat) && !isMafia(seat));
    if (victims.length === 0) return null;
    const victim = lot.pick(victims);
    const own = living.includes(viewer) && !isMafia(viewer) ? movesOf(a, viewer) : [];
    const first = own.filter((move) => !isSwapped(move.target)).slice(0, 1);
    if (own.length > first.length && first.length === 0) return null;
    return [a, b].map((match) => {
      const picks = [];
      const kills = [];
      for (const seat of living) {
        const moves = movesOf(match, seat).filter((move) => move.target !== victim);
        if (match.state.roles[seat] === "mafia") kills.push({ seat, type: "kill", target: victim });
        else if (seat !== viewer) {
          const changes = moves[0].type === "investigate" ? 0 : lot.below(3);
          for (let pick = 0; pick <= changes; pick++) picks.push(lot.pick(moves));
        }
      }
      return [...first, ...lot.shuffle(picks), ...kills];
    });
  }

  function day(a, b) {
    const { living, stage, rules } = a.state;
    const inBoth = living
      .filter((seat) => !stage.votes?.some((vote) => vote.seat === seat))
      .flatMap((seat) =>
        movesOf(a, seat).filter((move) => movesOf(b, seat).some((same) => isSame(same, move))),
      );
    const sparing = inBoth.filter((move) => !isSwapped(move.target));
    const move =
      lot.below(30) === 0
        ? { type: "remove", target: lot.pick(living) }
        : lot.pick(sparing.length > 0 ? sparing : inBoth);
    const isLast = stage.votes?.length === living.length - 1;
    const isSecret =
      move.type === "vote" && rules.ballot === "secret" && move.seat !== viewer && !isLast;
    return [
      [move],
      isSecret
        ? [lot.pick(movesOf(b, move.seat).filter(({ type }) => type === "vote")), move]
        : [move],
    ];
  }

  function tellsAll({ state }) {
    const isOut = (seat) => !state.living.includes(seat);
    const watches = viewer !== null && isOut(viewer) && state.rules.ghosts !== "blind";
    return state.stage.phase === "over" || watches || isOut(x) || isOut(y);
  }

  return {
    deal: (setup) => setup({ deal: roles }),
    next(a, b) {
      const moves = a.state.stage.phase === "night" ? night(a, b) : day(a, b);
      return moves && !tellsAll(moves[0].reduce(playMove, a)) ? moves : null;
    },
  };
}
