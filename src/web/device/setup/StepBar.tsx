import type { ComponentChildren, JSX } from "preact";
import { change, type Evening, evening } from "../../session/device/evening.ts";
import { useBack } from "../../ui/back.ts";
import { useShared } from "../../ui/shared.ts";
import { Bar } from "../Bar.tsx";

type Step = Evening["stage"];

/** Reversal has only the one way, and so one step fewer. */
function stepsFor(game: string): Step[] {
  return game === "mafia"
    ? ["game", "way", "players", "briefing"]
    : ["game", "players", "briefing"];
}

interface StepBarProps {
  readonly step: Step;
  readonly children?: ComponentChildren;
}

/** The bar over a step of setting up. Its arrow and the browser's Back go to the step before. */
export function StepBar({ step, children }: StepBarProps): JSX.Element {
  const steps = stepsFor(useShared(evening).rules.game);
  const earlier = steps.slice(0, steps.indexOf(step));
  const back = (): void => change({ stage: earlier.at(-1) ?? "game" });
  return (
    <>
      {earlier.map((each) => (
        <Entry key={each} onBack={back} />
      ))}
      <Bar onBack={back}>{children}</Bar>
    </>
  );
}

/** One for each earlier step, since a browser may skip history that was added without a tap. */
function Entry({ onBack }: { readonly onBack: () => void }): null {
  useBack(onBack);
  return null;
}
