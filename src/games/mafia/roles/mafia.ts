import type { Role } from "./role.ts";

export const mafia: Role = {
  side: "mafia",
  inPack: true,
  powers: [
    {
      act: "kill",
      joint: true,
      objection: (_night, { role }) => (role?.inPack ? "not-a-partner" : null),
      effects: (target) => [{ type: "attack", target }],
    },
  ],
};
