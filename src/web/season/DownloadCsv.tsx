import type { JSX } from "preact";
import type { SeasonRow } from "../../rooms/season.ts";
import { seasonText } from "../../text/messages/season.ts";
import { standingsCsv } from "../../text/standings.ts";
import { Button } from "../ui/Button.tsx";
import { download } from "../ui/download.ts";
import { useText } from "../ui/language.ts";
import { stampOf } from "../ui/stamp.ts";

interface DownloadCsvProps {
  readonly rows: readonly SeasonRow[];
  /** These two go in the file's name. */
  readonly span: "tonight" | "allTime";
  readonly code?: string | undefined;
}

export function DownloadCsv({ rows, span, code }: DownloadCsvProps): JSX.Element {
  const text = useText(seasonText);
  const save = (): void => {
    const parts = ["parlour", code, span === "tonight" ? span : "standings", stampOf(Date.now())];
    download(`${parts.filter(Boolean).join("-")}.csv`, standingsCsv(rows), "text/csv");
  };
  return (
    <Button small icon="save" onClick={save}>
      {text.download}
    </Button>
  );
}
