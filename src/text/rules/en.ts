interface PresetWords {
  readonly title: string;
  readonly blurb: string;
}

const presets: Readonly<Record<string, PresetWords>> = {
  "killer-in-the-night": {
    title: "Killer in the Night",
    blurb: "Three stand trial each day, and a handshake ends it.",
  },
  werewolf: { title: "Werewolf", blurb: "Killer in the Night, in a village under a full moon." },
  "mafia-vs-mob": { title: "Mafia vs. Mob", blurb: "No powers at all: only talk and nerve." },
  "dorm-mafia": {
    title: "Dorm Mafia",
    blurb: "A large mafia, against a detective with a sharp first look.",
  },
  "midnight-crew": {
    title: "Midnight Crew",
    blurb: "No card is ever shown, and nobody may claim a role.",
  },
  classic: { title: "Classic Mafia", blurb: "A detective, a doctor and a vote. Start here." },
  reversal: {
    title: "Reversal of Cause and Effect",
    blurb: "A card game for two pairs: make the truth happen, or stop it.",
  },
};

export const en = {
  presets,
  basedOn: (preset: string): string => `House rules, based on ${preset}`,
};
