import type { ComponentChildren, JSX } from "preact";
import { chatText } from "../../text/app/chat/index.ts";
import { lookText } from "../../text/app/look/index.ts";
import { IconButton } from "../look/Button.tsx";
import { useText } from "../look/language.ts";
import { Sheet } from "../look/Sheet.tsx";
import { useIsWide } from "../look/useIsWide.ts";

interface HolderProps {
  readonly action: ComponentChildren;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** The chat is a sheet on a phone. Where there is room, it stays open beside the game. */
export function Holder(props: HolderProps): JSX.Element {
  const { chat } = useText(chatText);
  const { close } = useText(lookText);
  if (!useIsWide()) return <Sheet title={chat} class="chat" {...props} />;
  return (
    <section class="chat chat-side" aria-label={chat}>
      <div class="sheet-head">
        <h2>{chat}</h2>
        <IconButton icon="close" label={close} onClick={props.onClose} />
      </div>
      <div class="sheet-body stack">{props.children}</div>
      <div class="sheet-action stack">{props.action}</div>
    </section>
  );
}
