import { checkLength } from "../engine/fields.ts";
import type { Audience, Channels, Viewer } from "../engine/game.ts";
import { isSame } from "../engine/plain.ts";
import type { Fact } from "./entry.ts";
import { LIMITS } from "./limits.ts";
import { inPlay, seatOf, viewerOf } from "./members.ts";
import { refuse } from "./refusals.ts";
import type { Member, Room, Said } from "./room.ts";

/** Between matches anyone whom the table would know may speak to it. */
export function channelsOf(room: Room, member: Member): Channels {
  const match = inPlay(room)?.match;
  const speak = member.name !== null || member.host ? ["table"] : [];
  const open = match
    ? match.game.channels(match.state, viewerOf(room, member.id))
    : { speak, hear: speak, exclaim: false };
  return room.settings.remote ? open : { speak: [], hear: [], exclaim: open.exclaim };
}

export function say(room: Room, member: Member, channel: string, text: string): Fact[] {
  if (!channelsOf(room, member).speak.includes(channel)) throw refuse("channel-closed");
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
  const { game, state } = sitting.match;
  const viewers: Viewer[] = [...sitting.seats.keys(), "narrator"];
  return viewers.filter((viewer) => game.channels(state, viewer).hear.includes(channel));
}

export function keepLine(room: Room, { to, line }: Omit<Said, "number">): Room {
  // A line pushes out only one with the same hearers. Otherwise its loss would betray a secret
  // line.
  const alike = room.chat.filter(
    (said) => said.line.channel === line.channel && isSame(said.to, to),
  );
  const oldest = alike.length >= LIMITS.chatLines ? alike[0] : undefined;
  const number = (room.chat.at(-1)?.number ?? 0) + 1;
  return { ...room, chat: [...room.chat.filter((said) => said !== oldest), { number, to, line }] };
}
