import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../games/index.ts";
import { lookText } from "../../text/app/look/index.ts";
import { IconButton } from "../look/Button.tsx";
import { useText } from "../look/language.ts";
import { Sheet } from "../look/Sheet.tsx";
import { partOf } from "./index.ts";

/** It stands in the bar, so that the guide is one tap from any screen. The game goes on behind. */
export function GuideButton({ rules }: { readonly rules: Rules }): JSX.Element | null {
  const { guide } = useText(lookText);
  const [isOpen, setOpen] = useState(false);
  const Guide = partOf(rules.game, "Guide");
  if (!Guide) return null;
  return (
    <>
      <IconButton icon="help" label={guide} onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={guide} onClose={() => setOpen(false)}>
          <Guide rules={rules} />
        </Sheet>
      )}
    </>
  );
}
