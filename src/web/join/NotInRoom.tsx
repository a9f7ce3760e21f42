import type { JSX } from "preact";
import { appText } from "../../text/messages/app.ts";
import { goHome } from "../session/route.ts";
import { reasonOf, useExplanation } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { JoinScreen } from "./JoinScreen.tsx";

interface NotInRoomProps {
  readonly code: string;
  readonly error: unknown;
  readonly wasInside: boolean;
  readonly onRetry: () => void;
}

/** Why this device could not get in, or is in no longer. */
export function NotInRoom({ code, error, wasInside, onRetry }: NotInRoomProps): JSX.Element {
  const text = useText(appText).join;
  const reason = reasonOf(error);
  const words = useExplanation(reason);
  const retry = reason?.type === "wrong-protocol" ? (): void => location.reload() : onRetry;
  return (
    <JoinScreen eyebrow={text.room({ code })} title={wasInside ? text.ended : text.notIn}>
      <p class="centred" role="alert">
        {words}
      </p>
      <Button kind="primary" onClick={retry}>
        {wasInside ? text.joinAgain : text.tryAgain}
      </Button>
      <Button kind="quiet" small onClick={goHome}>
        {text.home}
      </Button>
    </JoinScreen>
  );
}
