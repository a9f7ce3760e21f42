import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { appText } from "../../text/messages/app.ts";
import { chatText } from "../../text/messages/chat.ts";
import { IconButton } from "../ui/Button.tsx";
import { useBack } from "../ui/back.ts";
import { useText } from "../ui/language.ts";
import { usePageClass } from "../ui/page-class.ts";

interface ChatPanelProps {
  /** Stands in place of the title. */
  readonly head: ComponentChildren;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/**
 * The chat stays open while the game is played: above it on a phone, where no keyboard covers it,
 * and beside it where there is space.
 */
export function ChatPanel({ head, onClose, children }: ChatPanelProps): JSX.Element {
  const { chat } = useText(chatText);
  const { close } = useText(appText).ui;
  const panel = useRef<HTMLDialogElement>(null);
  useBack(onClose);
  usePageClass("chat-open");
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const onKey = ({ key, isComposing }: KeyboardEvent): void => {
      const isCovered = document.querySelector("dialog[open]:not(.chat)") !== null;
      if (key === "Escape" && !isComposing && !isCovered) onClose();
    };
    panel.current?.focus({ preventScroll: true });
    document.addEventListener("keydown", onKey);
    return () => {
      document.removeEventListener("keydown", onKey);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog ref={panel} open class="chat chat-side" aria-label={chat} tabIndex={-1}>
      <div class="chat-head">
        {head || <h2>{chat}</h2>}
        <IconButton icon="close" label={close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
