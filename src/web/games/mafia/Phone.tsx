import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Screen } from "../../ui/Screen.tsx";
import { Beat } from "./beats/Beat.tsx";
import { timeOfBeat } from "./beats/staging.ts";
import { SecretCard } from "./card/SecretCard.tsx";
import { isTogether } from "./facts.ts";
import { eyebrowOf, timeOf, titleOf } from "./heading.ts";
import { Story } from "./story/Story.tsx";
import "./mafia.css";
import { Board } from "./parts/Board.tsx";
import { LogSheet } from "./parts/LogSheet.tsx";
import { Narration } from "./parts/Narration.tsx";
import { News } from "./parts/News.tsx";
import { Opener } from "./parts/Opener.tsx";
import { medallionOf, Seating } from "./parts/Seating.tsx";
import { TalkSheet } from "./parts/TalkSheet.tsx";
import type { MafiaProps } from "./props.ts";
import { Result } from "./Result.tsx";
import { hintOf } from "./steps/hint.ts";
import { NightAction } from "./steps/Night.tsx";
import { Status } from "./steps/Status.tsx";
import { Step } from "./steps/Step.tsx";
import { StepAction } from "./steps/StepAction.tsx";
import { useNightTaps } from "./steps/useNightTaps.ts";
import { PhoneStrip } from "./strip/PhoneStrip.tsx";
import { useAnnouncedNews } from "./useAnnouncedNews.ts";
import { useWords } from "./words.ts";

const MOST_NEWS = 3;

/** A player's own screen, a ghost's or a spectator's. */
export function Phone(props: MafiaProps): JSX.Element {
  const { view, room, beat, after, extras } = props;
  const { theme } = view.rules;
  // Once is enough on a phone, where the offer takes a row. The icon stays.
  const offer = room.isHost && view.phase === "deal";
  const narration = <Narration view={view} room={room} beat={beat} offer={offer} />;
  useAnnouncedNews(view);
  if (beat) {
    return (
      <Screen key="beat" class="mafia" centred time={timeOfBeat(view, beat)} theme={theme}>
        <Beat view={view} event={beat} />
        {narration}
      </Screen>
    );
  }
  if (view.result) {
    return (
      <Screen key="result" class="mafia" time={timeOf(view)} theme={theme} action={after}>
        <Result view={view} />
        {narration}
        <Story view={view} />
        {extras}
      </Screen>
    );
  }
  return <Playing {...props} narration={narration} />;
}

function Playing(props: MafiaProps & { readonly narration: JSX.Element }): JSX.Element {
  const { view, room, play, narration } = props;
  const { phase, step, you } = view;
  const words = useWords(view);
  const taps = useNightTaps(view, play);
  const [lookedAt, setLookedAt] = useState<string | null>(null);
  useLayoutEffect(() => void scrollTo(0, 0), [step]);
  const isLiving = you !== null && view.players[you]?.alive === true;
  const together = isTogether(view, room);
  const news = <News view={view} most={MOST_NEWS} />;
  const action = (
    <>
      {isLiving && phase === "night" ? (
        <NightAction key={`night ${step}`} view={view} taps={taps} />
      ) : (
        <Status key={`status ${step}`} view={view} room={room} />
      )}
      <StepAction key={step} view={view} play={play} hasLooked={lookedAt === step} />
      <PhoneStrip key="strip" view={view} room={room} taps={taps} />
      <div key="hand" class="mafia-hand">
        {!(isLiving && phase === "deal") && <SecretCard view={view} play={play} />}
        {you !== null && view.talkLeft > 0 && (
          <Opener
            class="mafia-talk"
            icon="chat"
            label={words.text.talk.open}
            sheet={(close) => <TalkSheet view={view} play={play} seat={you} onClose={close} />}
          />
        )}
      </div>
    </>
  );
  return (
    <Screen
      class={`mafia ${you !== null && !isLiving ? "mafia-ghost" : ""}`}
      time={timeOf(view)}
      theme={view.rules.theme}
      eyebrow={eyebrowOf(view, words)}
      title={titleOf(view, words)}
      hint={hintOf(view, words, room)}
      action={action}
    >
      {/* News goes on top only where it can push no name from under a finger. */}
      {phase === "discuss" && news}
      {isLiving ? (
        <Step
          key={step}
          view={view}
          play={play}
          room={room}
          together={together}
          taps={taps}
          onLook={() => setLookedAt(step)}
        />
      ) : (
        <>
          <Board view={view} />
          <Seating
            view={view}
            middle={you === null ? (medallionOf(view, together) ?? "ballot") : "ghost"}
          />
        </>
      )}
      {phase !== "discuss" && news}
      {narration}
      {phase !== "deal" && (
        <Opener
          class="mafia-log"
          icon="book"
          label={words.text.log.open}
          sheet={(close) => <LogSheet view={view} onClose={close} />}
        />
      )}
    </Screen>
  );
}
