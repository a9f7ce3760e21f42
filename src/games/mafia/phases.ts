import { ROLES } from "./roles/index.ts";
import { type MafiaRules, type Phase, rolesUnder } from "./rules.ts";

type TimedPhase = Exclude<Phase, "deal" | "over">;

const hasCaptain = ({ captain }: MafiaRules): boolean => captain !== "none";
const hasNominations = ({ nominations }: MafiaRules): boolean => nominations !== "none";

/** Whether a game under some rules can come to each phase, in the order of a round. */
const IS_REACHED: Readonly<Record<TimedPhase, (rules: MafiaRules) => boolean>> = {
  night: () => true,
  stand: hasCaptain,
  campaign: hasCaptain,
  elect: hasCaptain,
  discuss: ({ speeches }) => !speeches,
  speech: ({ speeches }) => speeches,
  nominate: hasNominations,
  defence: (rules) =>
    (rules.defence && hasNominations(rules)) || (rules.runoff && rules.revotes > 0),
  vote: () => true,
  last: (rules) =>
    rules.lastWords !== "never" || rolesUnder(rules).some((role) => ROLES[role].shoots),
  bequeath: hasCaptain,
  showdown: ({ ending }) => ending === "showdown",
};

export const TIMED_PHASES = Object.keys(IS_REACHED) as readonly TimedPhase[];

export function phasesUnder(rules: MafiaRules): TimedPhase[] {
  return TIMED_PHASES.filter((phase) => IS_REACHED[phase](rules));
}
