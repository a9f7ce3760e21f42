import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Season } from "../../rooms/season.ts";
import { seasonText } from "../../text/messages/season.ts";
import { Moment } from "../art/Moment.tsx";
import { type ListedMatch, type SeasonSource, useAnswer } from "../session/season.ts";
import { Choice } from "../ui/Choice.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { lazy } from "../ui/lazy.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { DownloadCsv } from "./DownloadCsv.tsx";
import { PastMatches } from "./PastMatches.tsx";
import { Pending } from "./Pending.tsx";
import { sidesIn } from "./sides.ts";
import { Table } from "./Table.tsx";
import "./SeasonSheet.css";

// It brings both games' rules, which the standings do not need.
const OpenedMatch = lazy(async () => (await import("./OpenedMatch.tsx")).OpenedMatch);

const PAGES = ["tonight", "allTime", "past"] as const;
type Page = (typeof PAGES)[number];

interface SeasonSheetProps {
  readonly source: SeasonSource;
  /** The source is asked again when this changes. */
  readonly seasonKey: string;
  /** The room's code and the reader's name. One device has neither. */
  readonly code?: string;
  readonly you?: string | null;
  /** Goes last: how the season is kept. */
  readonly keeping: (season: Season) => ComponentChildren;
  readonly onClose: () => void;
}

interface Told {
  readonly season: Season;
  readonly latest: readonly ListedMatch[];
}

/** A season: tonight's standings, those of all time, and its matches. */
export function SeasonSheet(props: SeasonSheetProps): JSX.Element {
  const { source, seasonKey, keeping, onClose } = props;
  const text = useText(seasonText);
  const [opened, open] = useState<ListedMatch | null>(null);
  const answer = useAnswer<Told>(async () => {
    const [season, latest] = await Promise.all([source.season(), source.pastGames()]);
    return { season, latest };
  }, seasonKey);
  const told = answer.value;
  const hasMatches = told !== null && told.season.games > 0;
  return (
    <Sheet
      wide={hasMatches}
      class={hasMatches ? "season" : ""}
      title={text.title}
      onClose={onClose}
    >
      {!told && <Pending {...answer} />}
      {hasMatches && <Pages {...props} {...told} onOpen={open} />}
      {told && !hasMatches && <Empty title={text.empty.title} hint={text.empty.hint} />}
      {told && keeping(told.season)}
      {opened && <OpenedMatch source={source} listed={opened} onClose={() => open(null)} />}
    </Sheet>
  );
}

interface PagesProps extends SeasonSheetProps, Told {
  readonly onOpen: (match: ListedMatch) => void;
}

function Pages(props: PagesProps): JSX.Element {
  const { source, season, latest, onOpen } = props;
  const text = useText(seasonText);
  const [page, turnTo] = useState<Page>(season.gamesTonight > 0 ? "tonight" : "allTime");
  const options = PAGES.map((value) => ({ value, label: text.pages[value] }));
  return (
    <>
      <Choice label={text.show} hideLabel options={options} value={page} onChange={turnTo} />
      {page === "past" ? (
        <PastMatches
          key={latest[0]?.at}
          source={source}
          latest={latest}
          count={season.games}
          onOpen={onOpen}
        />
      ) : (
        <Standings {...props} span={page} />
      )}
    </>
  );
}

function Standings(props: PagesProps & { readonly span: "tonight" | "allTime" }): JSX.Element {
  const { season, latest, span, code, you = null } = props;
  const text = useText(seasonText);
  const language = useLanguage();
  const rows = season[span];
  const count = span === "tonight" ? season.gamesTonight : season.games;
  const played = latest.slice(0, count).map(({ rules }) => rules);
  if (rows.length === 0) return <Empty hint={count > 0 ? text.empty.bots : text.empty.tonight} />;
  return (
    <>
      <div class="season-tools">
        <p role="status">{text.played({ count })}</p>
        <DownloadCsv rows={rows} span={span} code={code} />
      </div>
      <Table
        label={text.pages[span]}
        rows={rows}
        sides={sidesIn(language, rows, played)}
        you={you}
      />
    </>
  );
}

function Empty({ title, hint }: { readonly title?: string; readonly hint: string }): JSX.Element {
  return (
    <div class="season-empty stack">
      <Moment kind="trophy" />
      {title && <h3>{title}</h3>}
      <p>{hint}</p>
    </div>
  );
}
