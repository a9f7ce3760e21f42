import type { JSX } from "preact";
import type { SeasonRow } from "../../rooms/season.ts";
import { seasonText } from "../../text/messages/season.ts";
import { standingsCsv } from "../../text/standings.ts";
import { useText } from "../ui/language.ts";
import { SaveButton, type TextFile } from "../ui/SaveButton.tsx";
import { stampOf } from "../ui/stamp.ts";

interface DownloadCsvProps {
  readonly rows: readonly SeasonRow[];
  /** These two go in the file's name. */
  readonly span: "tonight" | "allTime";
  readonly code?: string | undefined;
}

export function DownloadCsv({ rows, span, code }: DownloadCsvProps): JSX.Element {
  const text = useText(seasonText);
  const file = (): TextFile => {
    const parts = ["parlour", code, span === "tonight" ? span : "standings", stampOf(Date.now())];
    const name = `${parts.filter(Boolean).join("-")}.csv`;
    return { name, text: standingsCsv(rows), type: "text/csv" };
  };
  return (
    <SaveButton small icon="save" file={file}>
      {text.download}
    </SaveButton>
  );
}
