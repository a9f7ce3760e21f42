import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Rules } from "../../../games/index.ts";
import { resolveRules } from "../../../games/rules.ts";
import { deviceText } from "../../../text/messages/device.ts";
import { homeText } from "../../../text/messages/home.ts";
import { titleOf } from "../../../text/rules/title.ts";
import { partOf } from "../../games/index.ts";
import { GameCards } from "../../rules/GameCards.tsx";
import "../../home/Home.css";
import { Masthead } from "../../home/Masthead.tsx";
import { rulesInLink } from "../../rules/link.ts";
import { usePlayable } from "../../rules/usePlayable.tsx";
import { isUnkept, useReplacing } from "../../rules/useReplacing.tsx";
import { change, evening } from "../../session/device/evening.ts";
import { Icon } from "../../ui/Icon.tsx";
import { LanguageChoice } from "../../ui/LanguageChoice.tsx";
import { useLanguage, useText } from "../../ui/language.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useShared } from "../../ui/shared.ts";
import { Way } from "../../ui/Way.tsx";
import { StandingsWay } from "../Standings.tsx";

const RecordViewer = lazy(
  async () => (await import("../../records/RecordViewer.tsx")).RecordViewer,
);

function begin(rules: Rules): void {
  change({ rules, stage: rules.game === "mafia" ? "way" : "players" });
}

export function PickGame({ onExit }: { readonly onExit: (() => void) | undefined }): JSX.Element {
  const text = useText(deviceText);
  const home = useText(homeText);
  const [showing, show] = useState<"record" | "practice" | null>(null);
  const Practice = partOf("reversal", "Practice");
  const linked = rulesInLink(location.hash);
  const language = useLanguage();
  const { rules } = useShared(evening);
  const { replace, question } = useReplacing(rules, begin);
  const { pick, editor } = usePlayable(replace);
  if (showing === "record") return <RecordViewer onExit={() => show(null)} />;
  if (showing === "practice" && Practice) return <Practice onExit={() => show(null)} />;
  return (
    <Screen wide class="home device-home">
      <div class="home-top">
        <Masthead tagline={text.tagline} />
      </div>
      {!onExit && <Offline />}
      {linked && <Way icon="sliders" title={text.linkedRules} onClick={() => pick(linked)} />}
      {isUnkept(rules) && (
        <Way
          icon="sliders"
          title={home.goOn}
          hint={titleOf(language, rules)}
          onClick={() => begin(rules)}
        />
      )}
      <h2 class="home-rule">{text.pickGame}</h2>
      <GameCards onPick={(preset) => pick(resolveRules(preset).rules)} />
      <div class="ways">
        <StandingsWay />
        <Way
          icon="cards"
          title={text.practice}
          hint={home.practiceHint}
          onClick={() => show("practice")}
        />
        <Way
          icon="book"
          title={home.openRecord}
          hint={home.openRecordHint}
          onClick={() => show("record")}
        />
        {onExit && <Way icon="people" title={text.withPhones} onClick={onExit} />}
      </div>
      <div class="home-language">
        <LanguageChoice hideLabel />
      </div>
      {editor}
      {question}
    </Screen>
  );
}

/** Tells a host who is about to lose the network whether the site has been kept. */
function Offline(): JSX.Element {
  const text = useText(deviceText).offline;
  const [isKept, setKept] = useState(false);
  const progress = isKept ? text.kept : text.keeping;
  const canKeep = "serviceWorker" in navigator;
  useEffect(() => {
    if (canKeep) void navigator.serviceWorker.ready.then(() => setKept(true));
  }, []);
  return (
    <p class="device-offline" role="status">
      {isKept && <Icon name="check" />} {canKeep ? progress : text.never}
    </p>
  );
}
