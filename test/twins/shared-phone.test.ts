// Seat 0 lends its phone to seat 1. The phone then has three feeds: theirs, and the table's.
import { expect, it, vi } from "vitest";
import { connect } from "../../src/client/connection.ts";
import { range } from "../../src/engine/plain.ts";
import { gameOf } from "../../src/games/rules.ts";
import { rolesOf, rulesFor } from "../support/mafia.ts";
import { NAMES, openHouse, settle } from "../support/party.ts";

/** Every frame that each of the phone's connections is sent while `play` runs. */
async function framesOf(rules, size, deal, play) {
  const house = openHouse({ newSeed: () => "twins" });
  const feeds = [];
  const tapped = (listener) => {
    const frames = [];
    feeds.push(frames);
    const received = (text) => frames.push(text) && listener.received(text);
    return house.dial({ ...listener, received });
  };
  const founding = { intent: "create", rules, name: NAMES[0] };
  const lender = await connect(tapped, founding, "a token for the lender's phone");
  await lender.addPlayer(NAMES[1], { phone: lender.me.id });
  const borrower = await lender.borrow(lender.room.members[1].id);
  const table = await lender.borrow(null);
  const seats = [lender, borrower];
  for (const name of NAMES.slice(2, size)) seats.push(await house.join(lender.code, { name }));

  const game = gameOf(lender.room.rules);
  const { setup } = game;
  const dealing = vi
    .spyOn(game, "setup")
    .mockImplementation((given, dice) => setup({ ...given, deal }, dice));
  await lender.start();
  await settle();
  dealing.mockRestore();
  await play(seats);
  await settle();
  for (const connection of [lender, borrower, table]) connection.close();
  await house.close();
  const [own, borrowed, shared] = feeds;
  return { own, borrowed, shared };
}

const VICTIM = 4;

/** A night in which everyone names the same townsperson, but for the healer, and the mafia whisper. */
function mafiaNight(letters) {
  const rules = rulesFor(letters);
  return framesOf(rules, letters.length, rolesOf(letters), async (seats) => {
    for (const [seat, player] of seats.entries()) await player.play({ seat, type: "ready" });
    await settle();
    for (const [seat, player] of seats.entries()) {
      if (player.me.channels.speak.includes("mafia")) await player.say("mafia", "psst");
      const target = letters[seat] === "H" || seat === VICTIM ? 2 : VICTIM;
      await player.play(player.view.moves.find((move) => move.target === target));
    }
    await settle();
    expect(seats[0].view.players[VICTIM].alive).toBe(false);
  });
}

it("tells a shared phone nothing of the roles of seats that are not on it", async () => {
  const first = await mafiaNight("TDMHTTT");
  expect(first.borrowed.join()).toContain('"type":"found"');
  expect(await mafiaNight("TDTTTMH")).toEqual(first);
});

it("keeps each seat's secrets to its own feed, and both from the table's", async () => {
  const first = await mafiaNight("TMTHTDT");
  const otherBorrower = await mafiaNight("TDTHTMT");
  const otherLender = await mafiaNight("DMTHTTT");
  expect(first.borrowed.join()).toContain("psst");
  expect(otherBorrower.borrowed).not.toEqual(first.borrowed);
  expect(otherBorrower.own).toEqual(first.own);
  expect(otherLender.own).not.toEqual(first.own);
  expect(otherLender.borrowed).toEqual(first.borrowed);
  expect([otherBorrower.shared, otherLender.shared]).toEqual([first.shared, first.shared]);
});

const KINDS = ["time", "location", "character", "event"];

/** Each seat is dealt five cards of the kind that is given for it. */
function reversalDeal(kinds) {
  const deal = {
    truth: KINDS.map((kind) => `${kind}-1`),
    sides: ["support", "oppose", "support", "oppose"],
    hands: kinds.map((kind) => range(5).map((card) => `${KINDS[kind]}-${card + 2}`)),
  };
  return framesOf("reversal", 4, deal, async () => {});
}

it("sends a shared phone its own two hands, each in its own feed", async () => {
  const first = await reversalDeal([0, 1, 2, 3]);
  expect(await reversalDeal([0, 1, 3, 2])).toEqual(first);
  const swapped = await reversalDeal([0, 2, 1, 3]);
  expect(swapped.borrowed).not.toEqual(first.borrowed);
  expect([swapped.own, swapped.shared]).toEqual([first.own, first.shared]);
});
