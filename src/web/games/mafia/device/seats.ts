// The way from the device's screens to each player's own connection.

import type { Seat } from "../../../../engine/game.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import type { LocalRoom } from "../../../session/device/local-room.ts";
import { attempt } from "../../../ui/attempt.ts";
import { useBusy } from "../../../ui/useBusy.ts";
import { keepJournal } from "../console/journal.ts";
import type { Play } from "../moves.ts";
import type { Night, Tapped } from "./picks.ts";
import type { DeviceProps } from "./props.ts";

/** A seat's own view, and its way to move. Mafia on one device has no bots. */
export function seatIn(room: LocalRoom, seat: Seat): { view: MafiaView; play: Play } {
  const connection = room.seat(seat);
  if (connection?.view?.game !== "mafia") throw new Error(`Seat ${seat} has no player`);
  return { view: connection.view, play: (move) => attempt(() => connection.play(move)) };
}

export function nightIn({ room, journal }: Omit<DeviceProps, "view">): Night {
  const secrets = room.host.view as MafiaView;
  return { secrets, viewOf: (seat) => seatIn(room, seat).view, notes: journal.notes };
}

/** Saves and plays what a tap came to. One at a time, since a move can change what is legal. */
export function useKeeping({ room, journal }: DeviceProps): (tapped: Tapped) => Promise<void> {
  const { run } = useBusy();
  return ({ notes, move }) =>
    run(async () => {
      keepJournal({ ...journal, notes: { ...journal.notes, ...notes } });
      if (move) await seatIn(room, move.seat).play(move);
    });
}
