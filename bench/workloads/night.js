// Parlour's second workload: the first night of `langrensha`, from the deal to dawn, over and over.
import { inStep } from "./games.js";

/** The deal, nightfall, and two watches of twelve picks. */
const MOVES_A_NIGHT = 26;

/** Returns a function that makes the room's next move, and resolves when all have seen it. */
export async function open(parlour, ports, { room, seats }) {
  const members = await parlour.gather(ports, "langrensha", seats);
  const [host] = members;
  const hasNoPick = ({ view }) => view.players[view.you].pick === undefined;
  async function next() {
    const { phase } = host.view;
    const mover = phase === "night" ? members.find(hasNoPick) : host;
    // The wolves' first moves name the same victim, so they agree.
    if (phase === "night") await mover.play(mover.view.moves[0]);
    else if (phase === "deal") await host.play({ type: "advance" });
    else await host.dealAgain();
    await inStep(members, mover);
  }
  await host.start();
  // Or all the rooms would deal in the same half second.
  for (let move = 0; move < room % MOVES_A_NIGHT; move++) await next();
  return next;
}
