import type { JSX } from "preact";
import { doorText } from "../../text/app/door/index.ts";
import { reasonOf } from "../look/attempt.ts";
import { Button } from "../look/Button.tsx";
import { useText } from "../look/language.ts";
import { useExplanation } from "../look/useExplanation.ts";
import { goHome } from "../route.ts";
import { Porch } from "./Porch.tsx";

interface ShutProps {
  readonly code: string;
  readonly error: unknown;
  readonly wasInside: boolean;
  readonly onRetry: () => void;
}

/** Why this device could not get in, or is in no longer. */
export function Shut({ code, error, wasInside, onRetry }: ShutProps): JSX.Element {
  const text = useText(doorText);
  const reason = reasonOf(error);
  const words = useExplanation(reason);
  const retry = reason?.type === "wrong-protocol" ? (): void => location.reload() : onRetry;
  return (
    <Porch eyebrow={text.room(code)} title={wasInside ? text.ended : text.notIn}>
      <p class="centred" role="alert">
        {words}
      </p>
      <Button kind="primary" onClick={retry}>
        {wasInside ? text.joinAgain : text.tryAgain}
      </Button>
      <Button kind="quiet" small onClick={goHome}>
        {text.home}
      </Button>
    </Porch>
  );
}
