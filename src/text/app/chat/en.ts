import type { Exclamation } from "../../../rooms/room.ts";

interface ChannelWords {
  readonly title: string;
  readonly who: string;
}

const channels: Readonly<Record<string, ChannelWords>> = {
  table: { title: "Table", who: "Everyone can read this." },
  mafia: { title: "Whispers", who: "Only your partners and a narrator can read this." },
  ghosts: { title: "Ghosts", who: "The living players cannot read this." },
};

const exclamations: Readonly<Record<Exclamation, string>> = {
  gasp: "Gasp",
  laugh: "Laugh",
  groan: "Groan",
  cheer: "Cheer",
  hmm: "Hmm",
};

export const en = {
  chat: "Chat",
  unread: (count: number): string => `${count} unread`,
  channel: "Channel",
  channels,
  message: "Message",
  send: "Send",
  empty: "Nobody has said anything yet.",
  prompt: "Say something…",
  hushed: "The table sleeps. Only the guilty whisper.",
  closed: "You cannot speak here just now.",
  untilDawn: "You cannot speak here until dawn.",
  now: (phase: string): string => `Now: ${phase}`,
  lookUp: "There is news: look at the game",
  nameless: "The host",
  haunt: "Haunt the living",
  exclamations,
};
