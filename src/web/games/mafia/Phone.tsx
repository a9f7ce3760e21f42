import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Screen, type ScreenProps } from "../../look/Screen.tsx";
import { MafiaStory } from "../../story/MafiaStory.tsx";
import { Beat } from "./beats/Beat.tsx";
import { timeOfBeat } from "./beats/staging.ts";
import { SecretCard } from "./card/SecretCard.tsx";
import { eyebrowOf, timeOf, titleOf } from "./heading.ts";
import "./mafia.css";
import { Board } from "./parts/Board.tsx";
import { Narration } from "./parts/Narration.tsx";
import { News, useAnnouncedNews } from "./parts/News.tsx";
import { Table } from "./parts/Table.tsx";
import { Tools } from "./parts/Tools.tsx";
import type { MafiaProps } from "./props.ts";
import { Result } from "./Result.tsx";
import { hintOf } from "./steps/hint.ts";
import { NightAction } from "./steps/Night.tsx";
import { Step } from "./steps/Step.tsx";
import { Status, StepAction } from "./steps/StepAction.tsx";
import { useNightTaps } from "./steps/useNightTaps.ts";
import { useWords } from "./words.ts";

const MOST_NEWS = 3;

/** A player's own screen, a ghost's or a spectator's. */
export function Phone(props: MafiaProps): JSX.Element {
  const { view, room, beat, play, after, extras } = props;
  const words = useWords(view);
  const taps = useNightTaps(view, play);
  const [lookedAt, setLookedAt] = useState<string | null>(null);
  useAnnouncedNews(view);
  useLayoutEffect(() => void scrollTo(0, 0), [view.step, beat === null]);

  const screen = (frame: ScreenProps, body: JSX.Element, foot?: ComponentChildren): JSX.Element => (
    <Screen class="mafia" time={timeOf(view)} theme={view.rules.theme} {...frame}>
      {body}
      <Narration view={view} room={room} beat={beat} offer={room.isHost} />
      {foot}
    </Screen>
  );
  if (beat) {
    return screen(
      { time: timeOfBeat(view, beat), centred: true },
      <Beat view={view} event={beat} />,
    );
  }
  if (view.result) {
    const story = (
      <>
        <MafiaStory view={view} />
        {extras}
      </>
    );
    return screen({ action: after }, <Result view={view} />, story);
  }

  const { phase, step } = view;
  const isPlaying = view.you !== null && view.players[view.you]?.alive === true;
  const action = (
    <>
      {isPlaying && phase === "night" ? (
        <NightAction key={`night ${step}`} taps={taps} />
      ) : (
        <Status key={`status ${step}`} view={view} />
      )}
      <StepAction key={step} view={view} play={play} hasLooked={lookedAt === step} />
      {!(isPlaying && phase === "deal") && (
        <SecretCard key="card" view={view} play={play} missed={taps.missed} />
      )}
    </>
  );
  const body = isPlaying ? (
    <Step key={step} view={view} play={play} taps={taps} onLook={() => setLookedAt(step)} />
  ) : (
    <>
      <Board view={view} />
      <Table view={view} middle={view.you === null ? "referee" : "ghost"} />
    </>
  );
  const foot = (
    <>
      <News view={view} most={MOST_NEWS} />
      {phase !== "deal" && <Tools key={phase === "night"} view={view} play={play} />}
    </>
  );
  const title = titleOf(view, words);
  const hint = hintOf(view, words);
  return screen({ eyebrow: eyebrowOf(view, words), title, hint, action }, body, foot);
}
