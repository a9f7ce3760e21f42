import { checkLength } from "../engine/fields.ts";
import { type Audience, type Channels, hears, type Viewer } from "../engine/game.ts";
import { isSame } from "../engine/plain.ts";
import type { Fact } from "./entry.ts";
import { LIMITS } from "./limits.ts";
import { inPlay, seatOf, viewerOf } from "./members.ts";
import { refuse } from "./refusals.ts";
import type { ChatLine, Member, Room, Said } from "./room.ts";
import { hasSeenSecrets } from "./secrets.ts";

/** The room's own channel, in every game. */
const SPECTATORS = "spectators";

/** One with a name and no part in the match. A device with no name may be in the players' sight. */
export function isSpectator(room: Room, { id, name }: Member): boolean {
  return room.sitting !== null && name !== null && viewerOf(room, id) === null;
}

export function channelsOf(room: Room, member: Member): Channels {
  const open = remoteChannelsOf(room, member);
  return room.settings.remote ? open : { speak: [], hear: [], exclaim: open.exclaim };
}

/** Between matches anyone whom the table would know may speak to it. */
function remoteChannelsOf(room: Room, member: Member): Channels {
  const sitting = inPlay(room);
  if (!sitting) {
    const speak = member.name !== null || member.host ? ["table"] : [];
    return { speak, hear: speak, exclaim: false };
  }
  if (isSpectator(room, member)) {
    // A spectator may yet be given a seat, so one who has seen a secret only listens.
    const speak = hasSeenSecrets(room, member) ? [] : [SPECTATORS];
    return { speak, hear: [SPECTATORS], exclaim: false };
  }
  return sitting.match.game.channels(sitting.match.state, viewerOf(room, member.id));
}

/** `era` comes with a line that waited through a drop, since when its channel may have new ears. */
export function say(
  room: Room,
  member: Member,
  channel: string,
  text: string,
  era = room.eras,
): Fact[] {
  const isOpen = channelsOf(room, member).speak.includes(channel);
  if (!isOpen || (era !== room.eras && channel !== "table")) throw refuse("channel-closed");
  checkLength(text);
  if (text.trim() === "") throw refuse("blank-message");
  // One who stands in speaks under the seat's name, which is the one on everybody's screen.
  const seat = seatOf(room, member.id);
  const name = (seat !== null && inPlay(room)?.match.opening.players[seat]) || member.name;
  return [{ type: "said", to: audienceOf(room, channel), line: { channel, name, text } }];
}

/** Fixed as a line is said, so that dying later does not open what the ghosts said before. */
function audienceOf(room: Room, channel: string): Audience {
  const sitting = inPlay(room);
  if (channel === "table" || !sitting) return "everyone";
  if (channel === SPECTATORS) return [null];
  const { game, state } = sitting.match;
  const viewers: Viewer[] = [...sitting.seats.keys(), "narrator"];
  return viewers.filter((viewer) => game.channels(state, viewer).hear.includes(channel));
}

export interface Hearer {
  readonly viewer: Viewer;
  /** Tells a spectator from a screen, who are the same viewer. */
  readonly isSpectator: boolean;
}

/** The lines for one hearer that came after the line with a number. */
export function heardSince({ chat }: Room, hearer: Hearer, after: number): ChatLine[] {
  return chat
    .slice(chat.findLastIndex(({ number }) => number <= after) + 1)
    .filter(({ to }) => hears(to, hearer.viewer))
    .map(({ line }) => line)
    .filter(({ channel }) => channel !== SPECTATORS || hearer.isSpectator);
}

export function keepLine(room: Room, { to, line }: Omit<Said, "number">): Room {
  const number = (room.chat.at(-1)?.number ?? 0) + 1;
  const isOfChannel = (said: Said): boolean => said.line.channel === line.channel;
  // Lines with the same hearers share one list of them, which makes them quick to count.
  const hearers = room.chat.findLast((said) => isOfChannel(said) && isSame(said.to, to))?.to ?? to;
  const chat = room.chat.concat({ number, to: hearers, line });
  // A line pushes out only one with the same hearers. Otherwise its loss would betray a secret line.
  const alike = chat.filter((said) => said.to === hearers && isOfChannel(said));
  let lines = alike.length;
  let characters = alike.reduce((sum, said) => sum + said.line.text.length, 0);
  for (const oldest of alike) {
    if (lines <= LIMITS.chatLines && characters <= LIMITS.chatCharacters) break;
    chat.splice(chat.indexOf(oldest), 1);
    lines -= 1;
    characters -= oldest.line.text.length;
  }
  return { ...room, chat };
}

/** What is left of the chat when a match is cleared. */
export function chatAfterMatch({ chat }: Room): Said[] {
  return chat.filter(({ to }) => to === "everyone").slice(-LIMITS.earlierChatLines);
}
