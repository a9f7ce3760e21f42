import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../games/index.ts";
import { appText } from "../../text/messages/app.ts";
import { homeText } from "../../text/messages/home.ts";
import { partOf } from "../games/index.ts";
import { CodeForm } from "../join/CodeForm.tsx";
import { GameCards } from "../rules/GameCards.tsx";
import { isMatchWaiting } from "../session/device/waiting.ts";
import { keptRooms, tonightsPlace } from "../session/places.ts";
import { go, goHome, goOnDevice } from "../session/route.ts";
import { Button } from "../ui/Button.tsx";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import { useText } from "../ui/language.ts";
import { lazy } from "../ui/lazy.tsx";
import { Screen } from "../ui/Screen.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { useIsWide } from "../ui/useIsWide.ts";
import { Way } from "../ui/Way.tsx";
import "./Home.css";
import { Masthead } from "./Masthead.tsx";
import { OpenRoom } from "./OpenRoom.tsx";

const KeptRooms = lazy(async () => (await import("./KeptRooms.tsx")).KeptRooms);
const RecordViewer = lazy(async () => (await import("../records/RecordViewer.tsx")).RecordViewer);
const SharedRules = lazy(async () => (await import("./SharedRules.tsx")).SharedRules);

type Showing =
  | { readonly type: "home" | "screen-code" | "record" }
  | { readonly type: "game"; readonly game: string | Rules }
  | { readonly type: "practice"; readonly game: string };

export function Home(): JSX.Element {
  const text = useText(homeText);
  const joinText = useText(appText).join;
  const [showing, show] = useState<Showing>({ type: "home" });
  const close = (): void => show({ type: "home" });
  const place = tonightsPlace();
  const kept = keptRooms.get() ?? [];
  // On a television this is the likeliest wish, and must be in sight without scrolling.
  const isWide = useIsWide();
  const showRoom = (
    <Way
      icon="screen"
      title={text.showRoom}
      hint={text.showRoomHint}
      onClick={() => show({ type: "screen-code" })}
    />
  );

  const Practice = showing.type === "practice" && partOf(showing.game, "Practice");
  if (Practice) return <Practice onExit={close} />;
  if (showing.type === "record") return <RecordViewer onExit={close} />;
  return (
    <Screen wide class="home">
      <div class="home-top">
        <Masthead tagline={text.tagline} />
        <div class="home-join stack">
          <CodeForm action={joinText.join} onCode={go} />
          {isWide && showRoom}
          {place && !kept.includes(place.code) && (
            <Button icon="back" onClick={() => go(place.code, place.asScreen)}>
              {text.backTo({ code: place.code })}
            </Button>
          )}
          {isMatchWaiting() && (
            <Button icon="back" onClick={goOnDevice}>
              {text.backToDevice}
            </Button>
          )}
        </div>
      </div>
      {kept.length > 0 && <KeptRooms />}
      <h2 class="home-rule">{text.pick}</h2>
      <GameCards onPick={(game) => show({ type: "game", game })} />
      <h2 class="home-rule">{text.more}</h2>
      <div class="ways">
        <Way icon="phone" title={text.oneDevice} hint={text.oneDeviceHint} onClick={goOnDevice} />
        {!isWide && showRoom}
        <Way
          icon="book"
          title={text.openRecord}
          hint={text.openRecordHint}
          onClick={() => show({ type: "record" })}
        />
      </div>
      <div class="home-language">
        <LanguageChoice hideLabel />
      </div>
      {showing.type === "game" && (
        <OpenRoom
          rules={showing.game}
          onPractice={(game) => show({ type: "practice", game })}
          onClose={close}
        />
      )}
      {location.hash.startsWith("#rules=") && <SharedRules onClose={goHome} />}
      {showing.type === "screen-code" && (
        <Sheet title={text.showRoom} onClose={close}>
          <p>{text.showRoomHint}</p>
          <CodeForm action={text.show} onCode={(code) => go(code, true)} />
        </Sheet>
      )}
    </Screen>
  );
}
