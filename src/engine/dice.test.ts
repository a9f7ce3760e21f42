import { createCipheriv, createHash } from "node:crypto";
import { expect, it } from "vitest";
import { diceFrom, newSeed } from "./dice.ts";
import { range } from "./plain.ts";

it("draws the ChaCha20 stream of its seed and purpose, across blocks", () => {
  const key = createHash("sha256").update("4:seed:deal").digest();
  const stream = createCipheriv("chacha20", key, Buffer.alloc(16)).update(Buffer.alloc(160));
  const lot = diceFrom("seed")("deal");
  expect(range(40).map(() => lot.below(2 ** 32))).toEqual(
    range(40).map((word) => stream.readUInt32LE(word * 4)),
  );
});

it("shuffles into every order about equally often", () => {
  const lot = diceFrom("seed")("shuffle");
  const counts = {};
  for (const _ of range(6000)) {
    const order = lot.shuffle([1, 2, 3]).join("");
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.values(counts).map((count) => Math.abs(count - 1000) < 100)).toEqual(
    Array(6).fill(true),
  );
});

it("makes seeds of 128 bits", () => {
  expect(newSeed()).toMatch(/^[0-9a-f]{32}$/);
  expect(newSeed()).not.toBe(newSeed());
});
