import type { Theme } from "../../../../games/mafia/rules.ts";
import { listOf } from "../../../language.ts";
import type { Calls, Setting, Teller } from "../teller.ts";
import { classic } from "./classic.ts";
import { killer } from "./killer.ts";
import { midnightCrew } from "./midnight-crew.ts";
import { mob } from "./mob.ts";
import { werewolf } from "./werewolf.ts";

const tellers: Readonly<Record<Theme, Teller>> = {
  killer,
  werewolf,
  mob,
  "midnight-crew": midnightCrew,
  classic,
};

const calls = ({ names }: Setting): Calls => ({
  closeEyes: "Everyone, close your eyes.",
  meet: `${names.mafia.many}, open your eyes, and see who is with you.`,
  wake: (role) =>
    ({
      mafia: `${names.mafia.many}, open your eyes. Choose your victim.`,
      detective: `${names.detective.title}, open your eyes. Whom will you investigate?`,
      healer: `${names.healer.title}, open your eyes. Whom will you save?`,
      townsperson: "",
    })[role],
  sleep: (role) => `${role === "mafia" ? names.mafia.many : names[role].title}, close your eyes.`,
  openEyes: "Everyone, open your eyes.",
});

export const en = {
  tellers,
  calls,
  ten: ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"],
  join: (sentences: readonly string[]): string => sentences.join(" "),
  welcome: (place: string): string => `Welcome to ${place}.`,
  look: "Look at your card, and show nobody.",
  choose: "Heads down, and choose a name.",
  discuss: "Talk it over.",
  nominateThree: "Who should stand trial? I need three names.",
  backOne: "Who should stand trial? Name someone, or pass.",
  accused: (who: readonly string[]): string => `The accused are ${listOf("en", who)}.`,
  defend: (who: string): string => `${who}, defend yourself.`,
  vote: "Time to vote.",
  revote: "Vote again.",
  between: (who: readonly string[]): string => `${listOf("en", who, "or")}?`,
  tied: "It is a tie.",
  byLot: "The lot decides.",
  was: (role: string): string => `They were ${role}.`,
  showdown: "Two innocents are left. This is the showdown.",
  shake: "Offer your hand to someone you trust. One handshake ends the game.",
  unmasked: (gang: string, who: readonly string[]): string =>
    `Playing ${gang} tonight: ${listOf("en", who)}.`,
};
