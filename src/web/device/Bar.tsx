import type { ComponentChildren, JSX } from "preact";
import { deviceText } from "../../text/messages/device.ts";
import { titleOf } from "../../text/rules/title.ts";
import { Logo } from "../art/Logo.tsx";
import { evening, isSaving } from "../session/device/evening.ts";
import { IconButton } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { usePageClass } from "../ui/page-class.ts";
import { useShared } from "../ui/shared.ts";

interface BarProps {
  readonly onBack?: () => void;
  readonly children?: ComponentChildren;
}

/** Names tonight's game, and says so if a reload would lose it. */
export function Bar({ onBack, children }: BarProps): JSX.Element {
  const text = useText(deviceText);
  const title = titleOf(useLanguage(), useShared(evening).rules);
  usePageClass("on-device");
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
