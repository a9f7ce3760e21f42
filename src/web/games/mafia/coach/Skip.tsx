import type { JSX } from "preact";
import { coachText } from "../../../../text/messages/coach.ts";
import { Moment } from "../../../art/Moment.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { Screen } from "../../../ui/Screen.tsx";
import type { ViewProps } from "../props.ts";

/** For a ghost, who need not wait for the bots to finish. */
export function Skip({ onSkip }: { readonly onSkip: () => void }): JSX.Element {
  return (
    <Button class="ends-pause" icon="skip" onClick={onSkip}>
      {useText(coachText).skip}
    </Button>
  );
}

/** One calm screen, in place of the days and nights that would flash by. */
export function Skipping({ view }: ViewProps): JSX.Element {
  const { theme } = view.rules;
  return (
    <Screen class="mafia" centred time="night" theme={theme} title={useText(coachText).skipping}>
      <Moment kind="ghost" theme={theme} class="mafia-medallion" />
    </Screen>
  );
}
