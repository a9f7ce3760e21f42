import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { lazy } from "../../ui/lazy.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Beat } from "./beats/Beat.tsx";
import { timeOfBeat } from "./beats/staging.ts";
import { SecretCard } from "./card/SecretCard.tsx";
import { eyebrowOf, timeOf, titleOf } from "./heading.ts";
import { Story } from "./story/Story.tsx";
import "./mafia.css";
import { usePortraits } from "../../art/portraits.ts";
import { ownPlayer } from "./moves.ts";
import { LogSheet } from "./parts/LogSheet.tsx";
import { Narration } from "./parts/Narration.tsx";
import { Opener } from "./parts/Opener.tsx";
import { Reply } from "./parts/Reply.tsx";
import { Tools } from "./parts/Tools.tsx";
import type { MafiaProps } from "./props.ts";
import { Result } from "./Result.tsx";
import { hintOf } from "./steps/hint.ts";
import { NightAction } from "./steps/Night.tsx";
import type { Draft } from "./steps/Speech.tsx";
import { Status } from "./steps/Status.tsx";
import { Step } from "./steps/Step.tsx";
import { GiveUp, StepAction } from "./steps/StepAction.tsx";
import { useNightTaps } from "./steps/useNightTaps.ts";
import { PhoneStrip } from "./strip/PhoneStrip.tsx";
import { useAnnouncedNews } from "./useAnnouncedNews.ts";
import { useWords } from "./words.ts";

// Only a player who is alone with bots ever fetches these, or their messages.
const Coach = lazy(async () => (await import("./coach/Coach.tsx")).Coach);
const Skip = lazy(async () => (await import("./coach/Skip.tsx")).Skip);
const Skipping = lazy(async () => (await import("./coach/Skip.tsx")).Skipping);

/** A player's own screen, a ghost's or a spectator's. */
export function Phone(props: MafiaProps): JSX.Element {
  const { view, room, beat, after, extras } = props;
  const { theme } = view.rules;
  // Once is enough on a phone, where the offer takes a row. The icon stays.
  const offer = room.isHost && view.phase === "deal";
  const narration = <Narration view={view} room={room} beat={beat} offer={offer} />;
  usePortraits(theme, view.deck);
  useAnnouncedNews(view);
  if (room.isPlayingOut && !view.result) return <Skipping view={view} />;
  if (beat) {
    return (
      <Screen key="beat" class="mafia" centred time={timeOfBeat(view, beat)} theme={theme}>
        <Beat view={view} event={beat} isAlone={room.isAlone} />
        {narration}
      </Screen>
    );
  }
  if (view.result) {
    return (
      <Screen key="result" class="mafia" time={timeOf(view)} theme={theme} action={after}>
        {isLearning(props) && <Coach view={view} room={room} />}
        <Result view={view} />
        {narration}
        <Story view={view} room={room} />
        {extras}
      </Screen>
    );
  }
  return <Playing {...props} narration={narration} />;
}

function isLearning({ view, room }: MafiaProps): boolean {
  return room.isAlone === true && view.you !== null && !room.narrated;
}

function Playing(props: MafiaProps & { readonly narration: JSX.Element }): JSX.Element {
  const { view, room, play, narration } = props;
  const { phase, step, you } = view;
  const words = useWords(view);
  const taps = useNightTaps(view, play, room);
  const [lookedAt, setLookedAt] = useState<string | null>(null);
  const [written, write] = useState({ step, typed: "" });
  // Words that were typed for one step never go with a move of the next.
  const draft: Draft = {
    typed: written.step === step ? written.typed : "",
    onType: (typed) => write({ step, typed }),
  };
  useLayoutEffect(() => void scrollTo(0, 0), [step]);
  const isLiving = ownPlayer(view)?.alive === true;
  const isGhost = you !== null && !isLiving && view.speaker !== you;
  const isCoached = isLearning(props);
  const action = (
    <>
      {isLiving && phase === "night" ? (
        <NightAction key={`night ${step}`} view={view} taps={taps} />
      ) : (
        <Status key={`status ${step}`} view={view} room={room} />
      )}
      <Reply key="reply" view={view} room={room} play={play} />
      <StepAction key={step} view={view} play={play} hasLooked={lookedAt === step} draft={draft} />
      {/* Not keyed by the step, so that its question stays open from one speaker to the next. */}
      <GiveUp
        key="withdraw"
        view={view}
        play={play}
        type="withdraw"
        {...words.text.election.withdraw}
      />
      {isCoached && isGhost && room.playOut && <Skip key="skip" onSkip={room.playOut} />}
      <PhoneStrip key="strip" view={view} room={room} taps={taps} />
      <div key="hand" class="mafia-hand">
        {!(isLiving && phase === "deal") && <SecretCard view={view} play={play} />}
        <Tools view={view} play={play} />
      </div>
    </>
  );
  return (
    <Screen
      class={`mafia ${isGhost ? "mafia-ghost" : ""} ${isCoached ? "mafia-learning" : ""}`}
      time={timeOf(view)}
      theme={view.rules.theme}
      eyebrow={eyebrowOf(view, words)}
      title={titleOf(view, words)}
      hint={!isCoached && hintOf(view, words, room)}
      action={action}
    >
      {isCoached && <Coach key="coach" view={view} room={room} />}
      <Step
        key={step}
        view={view}
        play={play}
        room={room}
        taps={taps}
        draft={draft}
        onLook={() => setLookedAt(step)}
      />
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
