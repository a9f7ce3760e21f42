import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { rulesText } from "../../text/messages/rules.ts";
import { Icon } from "../ui/Icon.tsx";
import { useText } from "../ui/language.ts";

interface FoldProps {
  readonly title: string;
  readonly changes?: number;
  readonly startsOpen?: boolean;
  readonly children: ComponentChildren;
}

/** A part of the editor. Its body is drawn only while open, so closed odds start no worker. */
export function Fold({ title, changes = 0, startsOpen = false, children }: FoldProps): JSX.Element {
  const { editor } = useText(rulesText);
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
        {changes > 0 && (
          <span class="rules-fold-changes">{editor.changes({ count: changes })}</span>
        )}
        <Icon name="next" />
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
