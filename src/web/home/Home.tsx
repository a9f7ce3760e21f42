import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { doorText } from "../../text/app/door/index.ts";
import { homeText } from "../../text/app/home/index.ts";
import { isGameWaiting } from "../device/waiting.ts";
import { CodeForm } from "../door/CodeForm.tsx";
import { tonightsPlace } from "../door/places.ts";
import { partOf } from "../games/index.ts";
import { Button } from "../look/Button.tsx";
import { LanguageChoice } from "../look/LanguageChoice.tsx";
import { useText } from "../look/language.ts";
import { lazy } from "../look/lazy.tsx";
import { Screen } from "../look/Screen.tsx";
import { Sheet } from "../look/Sheet.tsx";
import { useIsWide } from "../look/useIsWide.ts";
import { Way } from "../look/Way.tsx";
import { go, goHome, goOnDevice } from "../route.ts";
import { GameCards } from "./GameCards.tsx";
import "./Home.css";
import { OpenRoom } from "./OpenRoom.tsx";
import { Sign } from "./Sign.tsx";

const RecordViewer = lazy(async () => (await import("../story/RecordViewer.tsx")).RecordViewer);
const SharedRules = lazy(async () => (await import("../rules/SharedRules.tsx")).SharedRules);

type Showing =
  | { readonly type: "home" | "screen-code" | "record" }
  | { readonly type: "game"; readonly preset: string }
  | { readonly type: "practice"; readonly game: string };

export function Home(): JSX.Element {
  const text = useText(homeText);
  const door = useText(doorText);
  const [showing, show] = useState<Showing>({ type: "home" });
  const close = (): void => show({ type: "home" });
  const place = tonightsPlace();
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
        <Sign tagline={text.tagline} />
        <div class="home-join stack">
          <CodeForm action={door.join} onCode={go} />
          {isWide && showRoom}
          {place && (
            <Button icon="back" onClick={() => go(place.code, place.asScreen)}>
              {text.backTo(place.code)}
            </Button>
          )}
          {isGameWaiting() && (
            <Button icon="back" onClick={goOnDevice}>
              {text.backToDevice}
            </Button>
          )}
        </div>
      </div>
      <h2 class="home-rule">{text.pick}</h2>
      <GameCards onPick={(preset) => show({ type: "game", preset })} />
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
          preset={showing.preset}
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
