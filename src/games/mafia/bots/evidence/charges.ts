// A person reads faces and chat, which a bot cannot, so their accusation is some evidence. It cuts
// both ways: one who accuses the innocent comes to look worse, and is then heeded less.
import type { History } from "../history.ts";
import type { Evidence } from "../worlds.ts";

// How much likelier than chance each kind of person is to accuse each kind of player.
const BY_AN_INNOCENT = { guilty: Math.log(1.45), innocent: Math.log(0.85) };
const BY_THE_PACK = { guilty: Math.log(0.7), innocent: Math.log(1.05) };

export function chargeEvidence({ charges }: History): Evidence {
  // To say the same on another day adds nothing.
  const pairs = [...new Map(charges.map((it) => [`${it.seat}/${it.target}`, it])).values()];
  return ({ isMafia }) => {
    let score = 0;
    for (const { seat, target } of pairs) {
      const odds = isMafia[seat] ? BY_THE_PACK : BY_AN_INNOCENT;
      score += isMafia[target] ? odds.guilty : odds.innocent;
    }
    return score;
  };
}
