import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../games/index.ts";
import { paperText } from "../../text/messages/paper.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { lazy } from "../ui/lazy.tsx";

const PaperSheet = lazy(async () => (await import("./PaperSheet.tsx")).PaperSheet);

interface PaperButtonProps {
  readonly rules: Rules;
  /** The head count to start from. It need not be one that can play. */
  readonly players: number;
}

/** The way to tonight's cards and rules on paper. */
export function PaperButton(props: PaperButtonProps): JSX.Element {
  const text = useText(paperText);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small icon="print" onClick={() => setOpen(true)}>
        {text.title}
      </Button>
      {isOpen && <PaperSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
