import type { JSX } from "preact";
import { notAddedText } from "../../text/messages/not-added.ts";
import { useText } from "./language.ts";
import { Confirm } from "./Sheet.tsx";

interface NotAddedProps {
  readonly typed: string;
  readonly onDrop: () => void;
  readonly onClose: () => void;
}

/** Asks before names that were typed, and not yet added, are thrown away. */
export function NotAdded({ typed, onDrop, onClose }: NotAddedProps): JSX.Element {
  const text = useText(notAddedText);
  return (
    <Confirm title={text.ask} confirm={text.drop} danger onConfirm={onDrop} onClose={onClose}>
      <p>{text.names({ names: typed.trim() })}</p>
    </Confirm>
  );
}
