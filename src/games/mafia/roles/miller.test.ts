import { expect, it } from "vitest";
import { nightOf } from "../../../../test/support/mafia.ts";

const lookedAt = (switches) =>
  nightOf("D miller MTTT", switches).picks([0, "investigate", 1], [2, "kill", 3]);

it("seems a plain mafia to a detective", () => {
  expect(lookedAt().sees(0, 1).side).toBe("mafia");
  expect(lookedAt({ firstLook: "role" }).sees(0, 1)).toMatchObject({
    role: "mafia",
    side: "mafia",
  });
});

it("knows what it is, is a stranger to the pack, and wins with the town", () => {
  const table = lookedAt();
  expect([table.sees(1, 1).role, table.sees(1, 2).role, table.sees(2, 1).role]).toEqual([
    "miller",
    undefined,
    undefined,
  ]);
  expect(table.verdict(2).result().winners).toContain(1);
});
