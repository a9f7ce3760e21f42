import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../../client/index.ts";
import type { MemberId } from "../../rooms/room.ts";
import type { MemberView } from "../../rooms/view.ts";
import { isAway, memberById, nextPlayers } from "../session/room.ts";
import { attempt } from "../ui/attempt.ts";
import { lazy } from "../ui/lazy.tsx";

const RollCall = lazy(async () => (await import("./RollCall.tsx")).RollCall);

type Work = () => unknown;

/** Those whom the host has chosen to keep in the coming deal, so that they are asked only once. */
const keptIn = new WeakMap<Connection, { readonly matches: number; readonly ids: MemberId[] }>();

/** One who shares a phone is here if that phone is, though their own line may still be opening. */
function awayIn(connection: Connection): MemberView[] {
  return nextPlayers(connection).filter(
    (player) => isAway(player) && !memberById(connection, player.borrows)?.connected,
  );
}

function isUnasked(connection: Connection): boolean {
  const answer = keptIn.get(connection);
  const kept = answer?.matches === connection.room.matches ? answer.ids : [];
  return awayIn(connection).some(({ id }) => !kept.includes(id));
}

interface Calling {
  /** Does the work at once if everyone is here, and otherwise after asking about those away. */
  readonly first: (work: Work) => void;
  /** To be drawn beside the button. */
  readonly sheet: JSX.Element | null;
}

/** Comes before a deal, which would wait for ever for a guest who has gone home. */
export function useRollCall(connection: Connection): Calling {
  const [waiting, wait] = useState<{ readonly work: Work } | null>(null);
  async function goOn(work: Work, out: MemberId[], ids: MemberId[]): Promise<void> {
    wait(null);
    keptIn.set(connection, { matches: connection.room.matches, ids });
    if (out.length > 0) await connection.leaveOut(out);
    await work();
  }
  return {
    first: (work) => void (isUnasked(connection) ? wait({ work }) : attempt(work)),
    sheet: waiting && (
      <RollCall
        away={awayIn(connection)}
        onAnswer={(out, kept) => attempt(() => goOn(waiting.work, out, kept))}
        onClose={() => wait(null)}
      />
    ),
  };
}
