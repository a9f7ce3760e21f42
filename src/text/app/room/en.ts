import type { Exclamation, News } from "../../../rooms/room.ts";
import type { Wording } from "../../language.ts";

const someone = (name: string | null): string => name ?? "Someone with no seat";

const exclaimed: Readonly<Record<Exclamation, string>> = {
  gasp: "A ghost gasps!",
  laugh: "A ghost laughs.",
  groan: "A ghost groans.",
  cheer: "A ghost cheers!",
  hmm: "A ghost says “Hmm…”",
};

const news: Wording<News> = {
  left: ({ name }) => `${someone(name)} has left.`,
  kicked: ({ name }) => `The host has shown ${someone(name)} the door.`,
  hosting: ({ name }) => `${someone(name)} is now a host.`,
  narrating: ({ name }) => `${someone(name)} is now the narrator, and sees every secret.`,
  "moved-device": ({ name }) => `${someone(name)} has moved to a new device.`,
  "bot-stands-in": ({ name }) => `A bot now plays for ${someone(name)}.`,
  "stands-in": ({ name, by }) => `${someone(by)} now plays for ${someone(name)}.`,
  "narrating-ended": () => "Parlour is narrating again.",
  "dealt-again": () => "The cards have been dealt again. Look at your new one.",
  abandoned: () => "The game was abandoned. Nobody wins.",
  undone: () => "The narrator took a step back.",
  exclaimed: ({ exclamation }) => exclaimed[exclamation],
};

export const en = {
  news,
  roomCode: (code: string): string => `Room ${code}: invite someone`,
  menu: "Menu",
  carryOn: "Carry on",
  pause: "Pause",
  resume: "Resume",
  paused: "The game is paused.",
  reconnecting: "Reconnecting… Your seat is safe.",
  skipping: "The host is skipping this step.",
  callOff: "Call it off",
  watching: "You are watching, and will be dealt into the next game.",
  hostAway: "The host has gone.",
  takeOver: "Take over as host",
  asksFor: (name: string): string => `A new device says it is ${name}.`,
  hasLeft: (name: string): string => `${name} has left an empty seat.`,
  decide: "Decide",
  asking: (name: string): string => `Asking for ${name}’s seat`,
  askingHint: "Tell the host it is you. They can hand it over from their screen.",
  askingHostHint:
    "That is the host’s seat. After a minute, a player can take over and give it back.",
  watchInstead: "Just watch",
  mute: "You are a ghost now. Mute your call: the living must not hear you.",
  muted: "I’m muted",
  regroup: (names: string): string => `Change seats. Waiting for ${names}.`,
  regroupMany: (count: number): string => `Change seats. Waiting for ${count} players.`,
  regroupYou: "Change seats, then tap here.",
  regrouped: "I’m in my new seat",
  again: "Play again",
  change: "Change game or players",
  nextUp: (host: string | null): string => `${host ?? "The host"} can deal another round.`,
  playNext: "Play in the next game",
};
