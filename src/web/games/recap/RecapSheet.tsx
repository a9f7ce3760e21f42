import type { JSX } from "preact";
import type { MatchRecord } from "../../../engine/record.ts";
import { recapButtonText } from "../../../text/messages/recap-button.ts";
import { useText } from "../../ui/language.ts";
import { Sheet } from "../../ui/Sheet.tsx";

interface RecapSheetProps {
  readonly record: () => Promise<MatchRecord>;
  readonly at: number | undefined;
  readonly onClose: () => void;
}

export function RecapSheet({ onClose }: RecapSheetProps): JSX.Element {
  return <Sheet title={useText(recapButtonText).open} onClose={onClose} />;
}
