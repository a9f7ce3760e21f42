import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { appText } from "../../text/messages/app.ts";
import { IconButton } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { type GuideProps, partOf } from "./index.ts";

/** It stands in the bar, so that the guide is one tap from any screen. The game goes on behind. */
export function GuideButton({ rules, players }: GuideProps): JSX.Element | null {
  const { guide } = useText(appText).ui;
  const [isOpen, setOpen] = useState(false);
  const Guide = partOf(rules.game, "Guide");
  if (!Guide) return null;
  return (
    <>
      <IconButton icon="help" label={guide} onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={guide} onClose={() => setOpen(false)}>
          <Guide rules={rules} players={players} />
        </Sheet>
      )}
    </>
  );
}
