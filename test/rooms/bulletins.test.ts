// A frame that is encoded once for the whole table must be the one that each would have been sent.
import { expect, it, onTestFinished, vi } from "vitest";
import { createOver, joinOver } from "../../src/client/enter.ts";
import { diceFrom } from "../../src/engine/dice.ts";
import { mafia } from "../../src/games/mafia/index.ts";
import { openHouse, settle } from "../support/party.ts";

const SEATS = 12;
const MOVES = 250;

/** A host, a screen and twelve players, who change their minds and talk. */
async function framesOf(rules) {
  const house = openHouse();
  const frames = [];
  const dial = (listener) => {
    const heard = [];
    frames.push(heard);
    const received = (text) => heard.push(text) && listener.received(text);
    return house.dial({ ...listener, received });
  };
  const host = await createOver(dial, { rules });
  const players = [];
  for (let seat = 0; seat < SEATS; seat++) {
    players.push(await joinOver(dial, host.code, { name: `Player ${seat}` }));
  }
  const screen = await joinOver(dial, host.code, { screen: true });
  await host.start();
  const lot = diceFrom("bulletins")("moves");
  for (let count = 0; count < MOVES; count++) {
    await settle();
    if (host.view.result) await host.start();
    await anyCommand(host, lot.pick(players), lot)?.catch((error) =>
      expect(error.code).toBeTruthy(),
    );
  }
  await settle();
  for (const connection of [host, screen, ...players]) connection.close();
  expect(house.faults).toEqual([]);
  return frames.map((heard) => heard.map((text) => text.replaceAll(`"${host.code}"`, '"CODE"')));
}

function anyCommand(host, player, lot) {
  const { you: seat, phase } = player.view;
  const roll = lot.below(40);
  const isSlow = !["night", "vote", "elect"].includes(phase);
  if (roll === 0 || (isSlow && roll < 30)) return host.play({ type: "advance" });
  if (roll === 1) return player.say("table", "Well?");
  if (roll === 2) return player.play({ seat, type: "claim", role: "detective" });
  if (roll === 3) return player.play({ seat, type: "accuse", target: lot.below(SEATS) });
  const moves = player.view.moves.filter(({ type }) => type !== "confess");
  return moves.length > 0 ? player.play(lot.pick(moves)) : undefined;
}

it.each(["classic", "village", "langrensha", "jinro", "masquerade"])(
  "%s sends the same frames with bulletins as without, and builds fewer views",
  async (rules) => {
    onTestFinished(() => vi.restoreAllMocks());
    const scenes = vi.spyOn(mafia, "scene");
    const shared = await framesOf(rules);
    const built = scenes.mock.calls.length;
    scenes.mockClear();
    vi.spyOn(mafia, "privyTo").mockReturnValue(undefined);
    expect(shared).toEqual(await framesOf(rules));
    expect(built).toBeLessThan(0.8 * scenes.mock.calls.length);
  },
);
