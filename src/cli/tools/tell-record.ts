import type { Seat } from "../../engine/game.ts";
import { viewOf } from "../../engine/match.ts";
import type { AnyView } from "../../games/index.ts";
import { fold } from "../../rules-file/spelling.ts";
import { listOf } from "../../text/language.ts";
import { titleOf } from "../../text/rules/title.ts";
import { loadRecord } from "./load-record.ts";
import { counted, mistake, printJson, printLines, streamLines } from "./print.ts";
import { shortened, storyOf } from "./story.ts";

export interface ReplayOptions {
  readonly as?: string;
  readonly json?: true;
}

export async function tellRecord(file: string, { as, json }: ReplayOptions): Promise<void> {
  const match = await loadRecord(file);
  const { players, rules } = match.opening;
  const seat = as === undefined ? null : seatOf(as, players);
  const view = viewOf(match, seat) as AnyView;
  if (json) {
    printJson(view);
    return;
  }
  const namesOf = (seats: readonly Seat[]): string =>
    listOf(
      "en",
      seats.flatMap((each) => players[each] ?? []),
    );
  printLines([
    `${titleOf("en", rules)}, with ${listOf("en", players)}`,
    `${counted(match.last.count, "move")}, all legal, as ${seat === null ? "the room" : players[seat]} saw them.`,
  ]);
  await streamLines(storyOf(view));
  printLines([
    "",
    view.result
      ? `Winners (${view.result.side}): ${namesOf(view.result.winners) || "nobody"}.`
      : "The record ends before the game does.",
  ]);
}

function seatOf(name: string, players: readonly string[]): Seat {
  const seatsWhere = (isIt: (player: string) => boolean): Seat[] =>
    players.flatMap((player, seat) => (isIt(player) ? [seat] : []));
  const exact = seatsWhere((player) => player === name);
  const [seat, another] =
    exact.length > 0 ? exact : seatsWhere((each) => fold(each) === fold(name));
  if (another !== undefined) throw mistake(`More than one player is called "${name}".`);
  if (seat !== undefined) return seat;
  throw mistake(
    `Nobody in this record is called "${name}". Choose ${listOf("en", players.map(shortened), "or")}.`,
  );
}
