import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { screenText } from "../../../text/reversal/screens/index.ts";
import { Button, IconButton } from "../../look/Button.tsx";
import { useText } from "../../look/language.ts";
import { Sheet } from "../../look/Sheet.tsx";
import { Guide } from "./Guide.tsx";
import type { ViewProps } from "./props.ts";

/** The guide is one tap away, and the game goes on behind it. */
export function GuideButton({ view, brief }: ViewProps & { readonly brief?: true }): JSX.Element {
  const { guide } = useText(screenText);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {brief ? (
        <IconButton icon="book" label={guide} onClick={() => setOpen(true)} />
      ) : (
        <Button small kind="quiet" icon="book" onClick={() => setOpen(true)}>
          {guide}
        </Button>
      )}
      {isOpen && (
        <Sheet title={guide} onClose={() => setOpen(false)}>
          <Guide rules={view.rules} />
        </Sheet>
      )}
    </>
  );
}
