import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { appText } from "../../text/messages/app.ts";
import { Toasts } from "./Announcer.tsx";
import { Button, IconButton } from "./Button.tsx";
import { useBack } from "./back.ts";
import { useText } from "./language.ts";
import "./Sheet.css";

interface SheetProps {
  readonly title: string;
  /** Called for ×, Escape, Back and a tap outside. It may ask a question instead of closing. */
  readonly onClose: () => void;
  /** Stays under the thumb while the rest scrolls. */
  readonly action?: ComponentChildren;
  readonly wide?: boolean | undefined;
  readonly class?: string | undefined;
  readonly children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. It rises from the bottom of a phone. */
export function Sheet(props: SheetProps): JSX.Element {
  const { title, onClose, action, wide, class: extra = "", children } = props;
  const text = useText(appText).ui;
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  useBack(onClose);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || event.defaultPrevented || event.isComposing) return;
    event.preventDefault();
    onClose();
  }

  // Android's Back shuts a dialog unasked. Whether it stays shut is for `onClose` to say.
  function onShut(): void {
    if (!dialog.current?.isConnected || dialog.current.open) return;
    dialog.current.showModal();
    onClose();
  }

  return (
    <dialog
      ref={dialog}
      class={`sheet ${wide ? "wide" : ""} ${extra}`}
      aria-labelledby={id}
      onKeyDown={onKeyDown}
      onClose={onShut}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-head ends-pause">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={text.close} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="sheet-body stack" tabIndex={0}>
        {children}
      </div>
      {action && <div class="sheet-action stack">{action}</div>}
      <Toasts />
    </dialog>
  );
}

interface ConfirmProps {
  readonly title: string;
  /** The words on the button that goes ahead. */
  readonly confirm: string;
  readonly danger?: boolean | undefined;
  readonly onConfirm: () => void;
  /** Called after either answer. */
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** Asks before something that cannot be taken back. */
export function Confirm(props: ConfirmProps): JSX.Element {
  const { title, confirm, danger, onConfirm, onClose, children } = props;
  const text = useText(appText).ui;
  const goAhead = (): void => {
    onConfirm();
    onClose();
  };
  const action = (
    <>
      <Button kind={danger ? "danger" : "primary"} onClick={goAhead}>
        {confirm}
      </Button>
      <Button kind="quiet" class="ends-pause" onClick={onClose}>
        {text.cancel}
      </Button>
    </>
  );
  return (
    <Sheet title={title} onClose={onClose} action={action}>
      {children}
    </Sheet>
  );
}
