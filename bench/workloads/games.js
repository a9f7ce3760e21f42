// Whole games, played over real sockets by programs that choose at random.
import { createBot } from "../../dist/index.js";

export const TABLE = { rules: "classic", seats: 9 };

function until(member, isSo) {
  return new Promise((resolve) => {
    if (isSo()) return resolve();
    const stop = member.subscribe(() => isSo() && resolve(stop()));
  });
}

/** Resolves when every member has been shown the step that one of them has. */
export function inStep(members, { view: { step } }) {
  return Promise.all(members.map((member) => until(member, () => member.view?.step === step)));
}

export async function playGame(members, seed) {
  const [host] = members;
  const bots = members.map((_, seat) => createBot({ level: "random", seed: `${seed}/${seat}` }));
  await host.start();
  await inStep(members, host);
  while (!host.view.result) {
    for (const [seat, member] of members.entries()) {
      const move = bots[seat](member.view);
      if (!move) continue;
      await member.play(move);
      await inStep(members, member);
    }
  }
}
