import type { ComponentChildren, JSX } from "preact";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";

interface BannerProps {
  readonly urgent?: boolean;
  readonly action?: string | null;
  readonly onAct?: () => unknown;
  readonly children: ComponentChildren;
}

export function Banner({ urgent, action, onAct, children }: BannerProps): JSX.Element {
  return (
    <div class={`banner ${urgent ? "urgent" : ""}`}>
      <p>{children}</p>
      {action && onAct && (
        <Button small onClick={() => attempt(onAct)}>
          {action}
        </Button>
      )}
    </div>
  );
}
