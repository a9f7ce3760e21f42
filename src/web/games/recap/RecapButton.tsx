import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchRecord } from "../../../engine/record.ts";
import { recapButtonText } from "../../../text/messages/recap-button.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/language.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { Occasion } from "./model.ts";

const RecapSheet = lazy(async () => (await import("./RecapSheet.tsx")).RecapSheet);

interface RecapButtonProps extends Occasion {
  /** Asked for at the tap. */
  readonly record: () => Promise<MatchRecord>;
}

/** Opens a finished game's picture and text, for the group chat. */
export function RecapButton({ record, ...occasion }: RecapButtonProps): JSX.Element {
  const { open } = useText(recapButtonText);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="cards" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {open}
      </Button>
      {isOpen && <RecapSheet record={record} occasion={occasion} onClose={() => setOpen(false)} />}
    </>
  );
}
