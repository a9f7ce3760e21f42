import type { JSX } from "preact";
import type { Connection } from "../../client/connection.ts";
import { SaveRecord } from "./SaveRecord.tsx";
import { Score } from "./Score.tsx";

/** What follows any game's result. */
export function Extras({ connection }: { readonly connection: Connection }): JSX.Element {
  return (
    <>
      <Score members={connection.room.members} />
      <SaveRecord record={connection.record} />
    </>
  );
}
