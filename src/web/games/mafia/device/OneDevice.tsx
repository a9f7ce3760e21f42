import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dayPowersOf } from "../../../../games/mafia/day/powers.ts";
import type { MafiaEvent } from "../../../../games/mafia/events.ts";
import { isTurn } from "../../../../games/mafia/state.ts";
import { deviceText } from "../../../../text/messages/device.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { usePortraits } from "../../../art/portraits.ts";
import { evening } from "../../../session/device/evening.ts";
import { Button } from "../../../ui/Button.tsx";
import { useLanguage, useText } from "../../../ui/language.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { useShared } from "../../../ui/shared.ts";
import { Cover } from "../../Cover.tsx";
import { factsOf, GameScreen } from "../../GameScreen.tsx";
import { Beat } from "../beats/Beat.tsx";
import { timeOfBeat, useReveal } from "../beats/staging.ts";
import type { CueProps } from "../console/Ask.tsx";
import { CueScreen } from "../console/CueScreen.tsx";
import { note, strike } from "../console/journal.ts";
import { playChoice } from "../console/room.ts";
import { placeIn, type Script } from "../console/script/cue.ts";
import { daylightScript } from "../console/script/match.ts";
import { newsScript } from "../console/script/news.ts";
import { prompterFor } from "../console/script/prompter.ts";
import { Narration } from "../parts/Narration.tsx";
import { Calls } from "./Calls.tsx";
import { hasBeenCalled } from "./call-list.ts";
import { handshakeScript } from "./handshake.ts";
import { DealTurn, MorningTurn, NightTurn } from "./Laps.tsx";
import { LastTurn, lastWordsScript, mayBeShooting } from "./LastTurn.tsx";
import { closingScript, duskScript, nextInLap } from "./lap.ts";
import { deadIn, morningOf, morningScript, nextToRead } from "./morning.ts";
import { handNarrating, wasEverHanded } from "./narrated.ts";
import { Peek, showingScript } from "./Peek.tsx";
import type { DeviceProps } from "./props.ts";
import { SecretCue } from "./SecretCue.tsx";
import { nightIn } from "./seats.ts";

/** Mafia with no narrator: the device deals, runs the night, and helps the table count hands. */
export function MafiaOnDevice(
  props: DeviceProps & { readonly isMenuOpen: boolean },
): JSX.Element | null {
  const { room, view, journal, isMenuOpen } = props;
  const text = useText(deviceText);
  const { warning } = useText(mafiaConsoleText).firstOut;
  const { way, firstOutNarrates } = useShared(evening);
  const [isPeeking, setPeeking] = useState(false);
  const { id } = factsOf(room);
  const { notes } = journal;
  usePortraits(view.rules.theme, view.deck);
  const prompter = prompterFor(view, { language: useLanguage(), seed: id, phones: [], notes });

  /** Null once the script has run out. */
  function follow(script: Script, tools?: JSX.Element): JSX.Element | null {
    const { cue, trail } = placeIn(script, notes);
    const last = trail.at(-1);
    if (!cue) return null;
    const asking: CueProps = {
      cue,
      view,
      onAnswer: (answer) => note(journal, cue.id, answer),
      onChoice: (choice) => playChoice(room.host, view, choice),
      onUndo: last ? () => strike(journal, last) : undefined,
    };
    if (cue.secretTo === undefined) return <CueScreen {...asking} spokenAs={id} tools={tools} />;
    return <SecretCue key={cue.id} {...asking} seat={cue.secretTo} />;
  }

  const news = placeIn(newsScript(prompter, view), notes).cue;
  if (news?.show?.type === "news") {
    const onNext = (): void => note(journal, news.id, [0]);
    return <News key={news.id} {...props} event={news.show.event} onNext={onNext} />;
  }
  if (view.result) return <GameScreen room={room} />;
  if (view.phase === "deal") {
    const seat = view.players.findIndex(({ alive, ready }) => alive && !ready);
    return <DealTurn key={seat} {...props} seat={seat} />;
  }

  const morning = morningOf(view);
  const reader = morning && nextToRead(morning, notes);
  if (morning && reader !== undefined) {
    return (
      follow(morningScript(prompter, morning, way === "pass")) ?? (
        <MorningTurn key={reader} {...props} morning={morning} seat={reader} />
      )
    );
  }
  const [firstOut] = deadIn(view.events);
  // C15: the new dead may still have a shot or an heir to choose, and must not see any secret yet.
  if (
    firstOutNarrates &&
    firstOut !== undefined &&
    !isTurn(view.phase) &&
    !wasEverHanded(journal)
  ) {
    return (
      <Cover
        seat={firstOut}
        name={prompter.who(firstOut)}
        eyebrow={text.options.firstOutNarrates}
        hint={warning}
        onTake={() => handNarrating(room, journal, true)}
      />
    );
  }
  return view.phase === "night" ? night() : day();

  function day(): JSX.Element | null {
    if (isPeeking) return <Peek {...props} onClose={() => setPeeking(false)} />;
    const { screens } = prompter;
    const peek = (
      <Button kind="quiet" small icon="people" onClick={() => setPeeking(true)}>
        {dayPowersOf(view).length > 0 ? screens.powers.open : screens.players.title}
      </Button>
    );
    const shooter = mayBeShooting(view);
    if (shooter === undefined) {
      const script =
        view.phase === "showdown"
          ? handshakeScript(prompter, view, nightIn(props).secrets)
          : daylightScript(prompter, view);
      return follow(showingScript(prompter, view)) ?? follow(script, peek);
    }
    return (
      follow(lastWordsScript(prompter, view, shooter), peek) ?? (
        <LastTurn key={shooter} {...props} seat={shooter} />
      )
    );
  }

  function night(): JSX.Element | null {
    if (way === "middle" && !hasBeenCalled(view, notes)) {
      return <Calls {...props} prompter={prompter} isMenuOpen={isMenuOpen} />;
    }
    const seat = way === "middle" ? undefined : nextInLap(view, notes);
    if (seat === undefined)
      return follow(closingScript(prompter, view, nightIn(props), way !== "middle"));
    return (
      follow(duskScript(prompter, view)) ?? (
        <NightTurn key={`${view.step} ${seat}`} {...props} seat={seat} />
      )
    );
  }
}

interface NewsProps extends DeviceProps {
  readonly event: MafiaEvent;
  readonly onNext: () => void;
}

/** Shows one event until someone taps Next. */
function News({ room, view, event, onNext }: NewsProps): JSX.Element {
  const text = useText(mafiaConsoleText);
  const isUntold = useReveal(view, event) === "suspense";
  const action = (
    <Button kind="primary" disabled={isUntold} onClick={onNext}>
      {text.next}
    </Button>
  );
  return (
    <Screen
      class="mafia device-news"
      centred
      time={timeOfBeat(view, event)}
      theme={view.rules.theme}
      action={action}
    >
      <Beat view={view} event={event} />
      <Narration
        view={view}
        room={{ ...factsOf(room), narrated: false }}
        beat={event}
        offer={false}
      />
    </Screen>
  );
}
