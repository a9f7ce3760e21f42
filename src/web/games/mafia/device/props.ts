import type { MafiaView } from "../../../../games/mafia/parts.ts";
import type { LocalRoom } from "../../../session/device/local-room.ts";
import type { Journal } from "../console/journal.ts";

export interface DeviceProps {
  readonly room: LocalRoom;
  /** The public view, with no secrets. */
  readonly view: MafiaView;
  readonly journal: Journal;
}
