import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { rulesScreenText } from "../../text/rules/screens/index.ts";
import { Icon } from "../look/Icon.tsx";
import { useText } from "../look/language.ts";

interface FoldProps {
  readonly title: string;
  readonly changes?: number;
  readonly startsOpen?: boolean;
  readonly children: ComponentChildren;
}

/** A part of the editor. Its body is drawn only while open, so closed odds start no worker. */
export function Fold({ title, changes = 0, startsOpen = false, children }: FoldProps): JSX.Element {
  const { editor } = useText(rulesScreenText);
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details class="rules-fold" open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button */}
      <summary
        onClick={(event) => {
          event.preventDefault();
          setOpen(!isOpen);
        }}
      >
        <span class="rules-fold-title">{title}</span>
        {changes > 0 && <span class="rules-fold-changes">{editor.changes(changes)}</span>}
        <Icon name="next" />
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
