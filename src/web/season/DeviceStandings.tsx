import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Season } from "../../rooms/season.ts";
import { seasonText } from "../../text/messages/season.ts";
import { deviceSeason, startSeason } from "../session/device/season.ts";
import { useSeasonKey } from "../session/season.ts";
import { toast } from "../ui/Announcer.tsx";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { Confirm } from "../ui/Sheet.tsx";
import { DownloadCsv } from "./DownloadCsv.tsx";
import { SeasonSheet } from "./SeasonSheet.tsx";

/** The season that this device keeps by itself. */
export function DeviceStandings({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return (
    <SeasonSheet
      source={deviceSeason}
      seasonKey={useSeasonKey()}
      keeping={(season) => season.games > 0 && <NewSeason season={season} />}
      onClose={onClose}
    />
  );
}

function NewSeason({ season }: { readonly season: Season }): JSX.Element {
  const text = useText(seasonText).device;
  const [isAsking, setAsking] = useState(false);
  const start = (): void => {
    startSeason();
    toast(text.started);
  };
  return (
    <div class="stack centred">
      <p class="muted">{text.kept}</p>
      <Button kind="quiet" small onClick={() => setAsking(true)}>
        {text.start}
      </Button>
      {isAsking && (
        <Confirm
          title={text.ask}
          confirm={text.confirm}
          danger
          onConfirm={start}
          onClose={() => setAsking(false)}
        >
          <p>{text.why({ count: season.games })}</p>
          <p>{text.first}</p>
          <DownloadCsv rows={season.allTime} span="allTime" />
        </Confirm>
      )}
    </div>
  );
}
