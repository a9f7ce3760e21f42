import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type MatchState, viewOf } from "../../engine/match.ts";
import { type MatchRecord, recordOf, replayRecord } from "../../engine/record.ts";
import { resolveRules } from "../../games/rules.ts";
import { seasonText } from "../../text/messages/season.ts";
import { titleOf } from "../../text/rules/title.ts";
import { RecapButton } from "../games/recap/RecapButton.tsx";
import { SaveRecord } from "../games/SaveRecord.tsx";
import { Replay } from "../records/Replay.tsx";
import { Watched } from "../records/Watched.tsx";
import { type ListedMatch, type SeasonSource, useAnswer } from "../session/season.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { Pending } from "./Pending.tsx";
import { dayOf, timeOf } from "./when.ts";
import "../games/Extras.css";
import "./OpenedMatch.css";

interface OpenedMatchProps {
  readonly source: SeasonSource;
  readonly listed: ListedMatch;
  readonly onClose: () => void;
}

/** A past match, in a sheet that fills the screen. The room carries on behind it. */
export function OpenedMatch({ source, listed, onClose }: OpenedMatchProps): JSX.Element {
  const text = useText(seasonText).past;
  const language = useLanguage();
  const [isReplaying, setReplaying] = useState(false);
  const answer = useAnswer<MatchState>(
    async () => replayRecord(await source.record(listed.number), resolveRules),
    listed.number,
  );
  const match = answer.value;
  const time = timeOf(language, listed.at);
  const title = text.title({ game: titleOf(language, listed.rules), time });
  const dated = (
    <p class="panel centred">{text.dealt({ day: dayOf(language, listed.at), time })}</p>
  );
  const action = match && (
    <Actions match={match} at={listed.at} onReplay={() => setReplaying(true)} />
  );
  return (
    <Sheet class="opened-game" title={title} action={action} onClose={onClose}>
      {match ? (
        <Watched
          match={match}
          view={viewOf(match, null)}
          beat={null}
          bots={listed.bots}
          extras={dated}
        />
      ) : (
        <Pending {...answer} />
      )}
      {match && isReplaying && (
        <Sheet class="opened-game" title={text.replay} onClose={() => setReplaying(false)}>
          <Replay finished={match} extras={dated} />
        </Sheet>
      )}
    </Sheet>
  );
}

interface ActionsProps {
  readonly match: MatchState;
  readonly at: number;
  readonly onReplay: () => void;
}

function Actions({ match, at, onReplay }: ActionsProps): JSX.Element {
  const text = useText(seasonText).past;
  const record = async (): Promise<MatchRecord> => recordOf(match);
  return (
    <div class="extras">
      <RecapButton record={record} at={at} />
      <Button icon="play" onClick={onReplay}>
        {text.replay}
      </Button>
      <SaveRecord record={record} at={at} />
    </div>
  );
}
