import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import { attempt } from "../ui/attempt.ts";
import { lazy } from "../ui/lazy.tsx";
import { type Table, tonightsTable } from "./table.ts";

const ChooseRole = lazy(async () => (await import("./ChooseRole.tsx")).ChooseRole);
const ChooseSide = lazy(async () => (await import("./ChooseSide.tsx")).ChooseSide);

/** The briefing for one person among bots, who may choose what they are dealt. */
export function Alone({ connection }: { readonly connection: Connection }): JSX.Element {
  // Laying the table changes the room a bot at a time, and the cards must not shuffle meanwhile.
  const [held, hold] = useState<Table | null>(null);
  const tonight = held ?? tonightsTable(connection);
  const run = (work: () => Promise<void>): void => {
    if (held) return;
    hold(tonight);
    void attempt(work).then(() => hold(null));
  };
  const { rules, players } = tonight;
  return rules.game === "mafia" ? (
    <ChooseRole connection={connection} tonight={{ rules, players }} run={run} />
  ) : (
    <ChooseSide connection={connection} tonight={tonight} run={run} />
  );
}
