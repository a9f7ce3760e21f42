import type { MafiaView } from "../../../games/mafia/parts.ts";
import type { Journal } from "../../console/journal.ts";
import type { LocalRoom } from "../local-room.ts";

export interface TableProps {
  readonly room: LocalRoom;
  /** The whole table's. */
  readonly view: MafiaView;
  readonly journal: Journal;
}
