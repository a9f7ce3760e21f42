import { expect, test } from "vitest";
import { ADDRESS_RATES, AddressLimits, SOCKETS_AN_ADDRESS } from "./limits.ts";

function withClock() {
  const clock = { now: 0 };
  return { clock, limits: new AddressLimits(() => clock.now) };
}

function useUpRooms(limits, address) {
  for (let room = 0; room < ADDRESS_RATES.newRooms.burst; room++) {
    limits.open(address).admit("create");
  }
}

test.each([
  ["203.0.113.1", "::ffff:203.0.113.1", "203.0.113.2"],
  ["2001:db8::1", "2001:0db8:0:0:ffff::2", "2001:db8:0:1::1"],
])("%s shares its limits with %s, and not with %s", (address, same, other) => {
  const { limits, clock } = withClock();
  useUpRooms(limits, address);
  expect(() => limits.open(same).admit("create")).toThrow("too-fast");
  limits.open(other).admit("create");
  clock.now += 10_000;
  limits.open(same).admit("create");
});

test("guessing on many sockets at once must be paid for afterwards", () => {
  const { limits, clock } = withClock();
  const passes = Array.from({ length: 300 }, () => limits.open("a"));
  for (const pass of passes) pass.admit("join");
  for (const pass of passes) pass.missed();
  clock.now += 1000_000;
  expect(() => limits.open("a").admit("join")).toThrow("too-fast");
  clock.now += 5000;
  limits.open("a").admit("join");
});

test("an address has so many sockets, and is forgotten once it owes nothing", () => {
  const { limits, clock } = withClock();
  const passes = Array.from({ length: SOCKETS_AN_ADDRESS }, () => limits.open("a"));
  expect(limits.open("a")).toBeNull();
  passes[0].admit("create");
  for (const pass of passes) pass.end();
  limits.tidy();
  expect(limits.size).toBe(1);
  clock.now += 10_000;
  limits.tidy();
  expect(limits.size).toBe(0);
});
