// What players learn when it is not their turn, and the morning's lap that tells them. Whether it
// is held goes by public facts alone, so it tells nobody that there is anything to tell.

import type { Seat } from "../../../../engine/game.ts";
import type { MafiaEvent } from "../../../../games/mafia/events.ts";
import { mayBringNews } from "../../../../games/mafia/night/news.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { isDeparture } from "../../../../games/mafia/reading.ts";
import type { Language } from "../../../../text/language.ts";
import { deviceText } from "../../../../text/messages/device.ts";
import { mafiaNightText } from "../../../../text/messages/mafia-night.ts";
import { buttons, type Notes, picture, type Script } from "../console/script/cue.ts";
import type { Prompter } from "../console/script/prompter.ts";
import { type News, newsOf } from "../strip/news.ts";

/** Who died in these events, in order. One who was taken out has gone home, and is not among them. */
export function deadIn(events: readonly MafiaEvent[]): Seat[] {
  return events.filter(isDeparture).flatMap(({ type, seat }) => (type === "removed" ? [] : seat));
}

export interface Morning {
  /** That of the night before it. */
  readonly round: number;
  /** Who takes the device, in order. */
  readonly seats: readonly Seat[];
}

/** The lap that the latest dawn calls for, if it does. */
export function morningOf(view: MafiaView): Morning | undefined {
  const { events, deck } = view;
  const dawn = events.findLast((event) => event.type === "killed" || event.type === "quiet-night");
  if (!dawn) return undefined;
  const { round } = dawn;
  const fell = events.findIndex((event) => event.type === "night-fell" && event.round === round);
  const day = events.findIndex((event, index) => index > fell && event.type === "day-began");
  const dead = deadIn(events.slice(fell, day === -1 ? undefined : day));
  // The dying still act (C7), so a card that this dawn has shown rules nothing out.
  const players = view.players.map((player, seat) => ({
    ...player,
    alive: player.alive || dead.includes(seat),
  }));
  const isDue = mayBringNews({ deck, players }, dead.length > 0);
  // Tonight's dead have a use for their results only if they may speak.
  const isSpeaking = view.lastWords === true && day === -1;
  const readers = isSpeaking ? players : view.players;
  const seats = readers.flatMap(({ alive }, seat) => (alive ? [seat] : []));
  return isDue ? { round, seats } : undefined;
}

const morningId = ({ round }: Morning): string => `device/${round}/morning`;
export const readId = (morning: Morning, seat: Seat): string => `${morningId(morning)}/${seat}`;

const SKIPPED = 1;

/** Who is next to read, until the lap is over or has been skipped. */
export function nextToRead(morning: Morning, notes: Notes): Seat | undefined {
  if (notes[morningId(morning)]?.[0] === SKIPPED) return undefined;
  return morning.seats.find((seat) => !notes[readId(morning, seat)]);
}

/** Opens the lap. It may be skipped only where the next night's turn would bring the news anyway. */
export function* morningScript(prompter: Prompter, morning: Morning, maySkip: boolean): Script {
  const text = deviceText[prompter.language];
  yield {
    id: morningId(morning),
    time: "day",
    title: text.morning.title,
    say: [text.morning.why],
    show: picture("pass-device"),
    ask: buttons(text.lap.begin, maySkip && text.morning.skip),
  };
}

/** What a player reads in the morning's lap. */
export function morningLines(language: Language, view: MafiaView, { round }: Morning): string[] {
  return toRead(language, view, ({ night }) => night >= round);
}

/** What a player reads when they are called to at night. Nobody may miss a change of role. */
export function calledLines(language: Language, view: MafiaView): string[] {
  const isChange = ({ type }: News): boolean => type === "became" || type === "joined";
  return toRead(language, view, (news) => news.age === 0 || (news.age === 1 && isChange(news)));
}

/** A player with no news has something to read too. */
function toRead(language: Language, view: MafiaView, isFresh: (news: News) => boolean): string[] {
  const lines = newsOf(language, view)
    .filter(isFresh)
    .map(({ line }) => line);
  return lines.length > 0 ? lines : [mafiaNightText[language].today.noNews];
}
