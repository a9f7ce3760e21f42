// Mafia's twins: two other players swap roles, and every night and hidden ballot goes differently.
import { playMove } from "../../../src/engine/match.ts";
import { isSame, range } from "../../../src/engine/plain.ts";
import { inPack } from "../../../src/games/mafia/roles/index.ts";

/**
 * What the rulebook lets a viewer know of a game, beside the moves made in public. It is written
 * from the rules and not from the view. It leaves out the phase, the watch and the speaker, since
 * those must follow from the rest.
 */
function entitlement(state, viewer) {
  const { roles, living, stage, lovers } = state;
  const role = roles[viewer];
  const own = (items) => items.filter(({ seat }) => seat === viewer);
  const pack = [...roles.keys()].filter((seat) => inPack(roles[seat]));
  const canSave = role === "witch" && own(state.spent).every(({ act }) => act !== "save");
  const isLate = stage.phase === "night" && state.watch === "late";
  return {
    living,
    cards: state.shown.map((seat) => [seat, roles[seat]]),
    grieved: lovers?.grieved ?? null,
    showdown: stage.phase === "showdown" && pack.filter((seat) => living.includes(seat)).length,
    learnt: [state.findings, state.clues, state.changes].map(own),
    // What is left of a power shows in the moves that it is offered.
    left: stage.phase === "night" && own(state.spent),
    pack:
      inPack(role) &&
      pack.map((seat) => [seat, roles[seat], state.picks.filter((pick) => pick.seat === seat)]),
    victim: isLate && (inPack(role) || canSave) && state.victim,
    lovers: lovers && [lovers.by, ...lovers.seats].includes(viewer) ? lovers.seats : null,
    charmed: (role === "piper" || state.charmed.includes(viewer)) && state.charmed,
    mayShoot: stage.phase === "last" && stage.speaker === viewer && stage.mayShoot,
  };
}

function seesAll({ stage, living, rules }, viewer, [move]) {
  const isRemoved = move.type === "remove" && move.target === viewer;
  const isWaiting = !isRemoved && (stage.phase === "last" || stage.phase === "bequeath");
  const isGhost = viewer !== null && !living.includes(viewer) && !isWaiting;
  return stage.phase === "over" || (isGhost && rules.ghosts !== "blind");
}

export function twinOf({ game, state: dealt }, viewer, lot) {
  const isPartner = ({ roles }, seat) =>
    inPack(roles[viewer])
      ? inPack(roles[seat])
      : roles[viewer] === "mason" && roles[seat] === "mason";
  const unknown = lot.shuffle(
    dealt.living.filter((seat) => seat !== viewer && !isPartner(dealt, seat)),
  );
  const [x] = unknown;
  // Where the viewer knows all the mafia and the town has no roles, nothing about the deal is secret.
  const y = unknown.find((seat) => dealt.roles[seat] !== dealt.roles[x]) ?? x;
  const roles = dealt.roles.with(x, dealt.roles[y]).with(y, dealt.roles[x]);
  const movesOf = (match, seat) => game.moves(match.state, seat);
  const inBoth = (a, b, seat) => {
    const others = new Set(movesOf(b, seat).map((move) => JSON.stringify(move)));
    return movesOf(a, seat).filter((move) => others.has(JSON.stringify(move)));
  };

  /** One watch. The viewer, and partners whose picks they see, pick alike in both rooms. */
  function watch(a, b) {
    const { living, roles: now } = a.state;
    const isSeen = (seat) => seat === viewer || (inPack(now[viewer]) && inPack(now[seat]));
    // One player never answers, so that the watch ends in both rooms by the same move.
    const answering = lot.shuffle(living).slice(1);
    const seen = answering
      .filter(isSeen)
      .flatMap((seat) =>
        lot.shuffle(seat === viewer ? movesOf(a, seat) : inBoth(a, b, seat)).slice(0, 1),
      );
    const victim = lot.below(3) > 0 ? lot.pick(living) : null;
    return [a, b].map((match) => {
      const hidden = answering
        .filter((seat) => !isSeen(seat))
        .flatMap((seat) => {
          const moves = movesOf(match, seat);
          const kill = moves.find((move) => move.type === "kill" && move.target === victim);
          const isFinal = ["investigate", "probe"].includes(moves[0].type);
          const passing = lot.below(2) === 0 ? moves.find(({ type }) => type === "pass") : null;
          return [
            ...range(isFinal ? 0 : lot.below(2)).map(() => lot.pick(moves)),
            kill ?? passing ?? lot.pick(moves),
          ];
        });
      return [...seen, ...hidden, { type: "advance" }];
    });
  }

  function day(a, b) {
    const { living, stage, rules, roles: seats } = a.state;
    const waiting = [...seats.keys()].filter(
      (seat) => !stage.votes?.some((vote) => vote.seat === seat),
    );
    const open = waiting.flatMap((seat) => inBoth(a, b, seat));
    const roll = lot.below(30);
    if (roll === 0) return range(2).fill([{ type: "remove", target: lot.pick(living) }]);
    if (roll < 4 || open.length === 0) return range(2).fill([{ type: "advance" }]);
    const move = lot.pick(open);
    const isLast = open.every(({ seat, type }) => seat === move.seat || type !== "vote");
    const isHidden =
      move.type === "vote" && rules.ballot !== "open" && move.seat !== viewer && !isLast;
    const before = isHidden
      ? [lot.pick(movesOf(b, move.seat).filter(({ type }) => type === "vote"))]
      : [];
    return [[move], [...before, move]];
  }

  return {
    deal: (setup) => setup({ deal: roles }),
    next(a, b) {
      // Most draws would rightly tell the viewer something, such as two different deaths.
      for (const _ of range(40)) {
        const moves = a.state.stage.phase === "night" ? watch(a, b) : day(a, b);
        const states = [a, b].map((match, index) => moves[index].reduce(playMove, match).state);
        if (states.some((state) => seesAll(state, viewer, moves[0]))) continue;
        if (isSame(...states.map((state) => entitlement(state, viewer)))) return moves;
      }
      return null;
    },
  };
}
