import type { ComponentChildren, JSX } from "preact";
import { deviceText } from "../../text/device/index.ts";
import { titleOf } from "../../text/rules/title.ts";
import { Logo } from "../art/Logo.tsx";
import { IconButton } from "../look/Button.tsx";
import { useLanguage, useText } from "../look/language.ts";
import { useShared } from "../look/shared.ts";
import { evening, isSaving } from "./evening.ts";

interface BarProps {
  readonly onBack?: () => void;
  readonly children?: ComponentChildren;
}

/** Names tonight's game, and says so if a reload would lose it. */
export function Bar({ onBack, children }: BarProps): JSX.Element {
  const text = useText(deviceText);
  const title = titleOf(useLanguage(), useShared(evening).rules);
  return (
    <header class="frame">
      <div class="bar device-bar">
        {onBack ? <IconButton icon="back" label={text.back} onClick={onBack} /> : <Logo />}
        <span>{title}</span>
        {children}
      </div>
      {!useShared(isSaving) && (
        <p class="banner urgent" role="status">
          {text.notSaving}
        </p>
      )}
    </header>
  );
}
