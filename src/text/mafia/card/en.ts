import type { NightAct } from "../../../games/mafia/rules.ts";
import { listOf } from "../../language.ts";

const todo: Readonly<Record<NightAct, string>> = {
  kill: "Let go, then tap your victim.",
  heal: "Let go, then tap the player to protect.",
  investigate: "Let go, then tap the player to check. Your first tap is final.",
  suspect: "Let go, then tap anyone you suspect.",
};

const done: Readonly<Record<NightAct, (name: string) => string>> = {
  kill: (name) => `You chose ${name}.`,
  heal: (name) => `You are protecting ${name}.`,
  investigate: (name) => `You checked ${name}.`,
  suspect: (name) => `You suspect ${name}.`,
};

export const en = {
  title: "Your card",
  hold: "Hold to see your card",
  holdToWatch: "Hold to see every secret",
  calls: { tapped: "Hold to check your tap", morning: "Hold for any news" },
  toggle: "Keep my card open",
  wins: "To win",
  partners: "Your partners",
  findings: "What you have learnt",
  withSide: (side: string) => `with ${side}`,
  voted: (name: string) => `You voted for ${name}.`,
  passed: "You passed.",
  noHandshake: (name: string) => `You cannot shake with ${name}, your partner.`,
  tonight: {
    todo,
    done,
    found: (name: string, side: string) => `${name} is with ${side}.`,
    final: "One check a night: this one stands.",
    pickAgain: "Let go, then tap Pick again.",
    refused: {
      "not-yourself": "That tap did not count: you cannot pick yourself.",
      "no-self-heal": "That tap did not count: you cannot pick yourself.",
      "not-a-partner": (name: string) => `That tap did not count: ${name} is your partner.`,
      "no-repeat-heal": (name: string) =>
        `That tap did not count: you protected ${name} last night.`,
    },
    refusedOtherwise: "That tap did not count.",
    chose: (pickers: readonly string[], name: string) => `${listOf("en", pickers)} chose ${name}.`,
    undecided: (names: readonly string[]) => `Yet to choose: ${listOf("en", names)}.`,
    follow: (name: string) => `To agree, let go and tap ${name}.`,
    mostPicked: "The name that most of you choose is attacked.",
    disagree: "Dawn waits until you all choose the same name.",
  },
  badge: {
    show: "Show everyone my card",
    slide: "Slide here and let go. It is final.",
    final: "It is final.",
  },
  ghost: { picks: (name: string) => `picks ${name}` },
};
