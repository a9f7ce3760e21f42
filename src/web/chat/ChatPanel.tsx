import type { ComponentChildren, JSX } from "preact";
import { appText } from "../../text/messages/app.ts";
import { chatText } from "../../text/messages/chat.ts";
import { IconButton } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { useIsWide } from "../ui/useIsWide.ts";

interface ChatPanelProps {
  readonly action: ComponentChildren;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** The chat is a sheet on a phone. Where there is room, it stays open beside the game. */
export function ChatPanel(props: ChatPanelProps): JSX.Element {
  const { chat } = useText(chatText);
  const { close } = useText(appText).ui;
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
