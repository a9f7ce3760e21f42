import type { JSX } from "preact";
import { afterText } from "../../text/messages/after.ts";
import { appText } from "../../text/messages/app.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import "./Rematch.css";

type Choice = () => unknown;

interface RematchProps {
  /** Null where the match that ended has none. */
  readonly returnLeg: Choice | null;
  /** Null where these players cannot be dealt in. */
  readonly again: Choice | null;
  readonly change: Choice;
}

/** What may follow a result, in a room or on one device. A return leg comes first. */
export function Rematch({ returnLeg, again, change }: RematchProps): JSX.Element {
  const text = useText(appText).room;
  const { swap } = useText(afterText);
  return (
    <div class={`after ${returnLeg ? "with-return" : ""}`}>
      {returnLeg && (
        <Button kind="primary" onClick={() => attempt(returnLeg)}>
          {swap}
        </Button>
      )}
      {again && (
        <Button
          kind={returnLeg ? "quiet" : "primary"}
          small={returnLeg !== null}
          onClick={() => attempt(again)}
        >
          {text.again}
        </Button>
      )}
      <Button kind="quiet" small onClick={() => attempt(change)}>
        {text.change}
      </Button>
    </div>
  );
}
