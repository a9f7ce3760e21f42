import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button.tsx";
import type { IconName } from "../../../ui/Icon.tsx";

interface OpenerProps {
  readonly label: string;
  readonly icon: IconName;
  readonly class: string;
  readonly sheet: (close: () => void) => ComponentChildren;
}

/** A button and the sheet that it opens. */
export function Opener({ label, icon, class: extra, sheet }: OpenerProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small icon={icon} class={extra} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && sheet(() => setOpen(false))}
    </>
  );
}
