import { once } from "node:events";
import { expect, it } from "vitest";
import { Receiver } from "ws";
import { textFrame } from "./text-frame.ts";

const LENGTHS = [0, 1, 41, 42, 125, 126, 127, 21_845, 21_846, 65_535, 65_536, 200_000];

it.each(LENGTHS)("frames %i letters of any width so that ws reads them back", async (length) => {
  for (const letter of ["a", "狼", "🐺"]) {
    const text = letter.repeat(length);
    const receiver = new Receiver();
    const heard = once(receiver, "message");
    receiver.write(textFrame(text));
    const [data, isBinary] = await heard;
    expect([String(data), isBinary]).toEqual([text, false]);
  }
});
