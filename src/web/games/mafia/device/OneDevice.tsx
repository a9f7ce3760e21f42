import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MafiaEvent } from "../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { deviceText } from "../../../../text/messages/device.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { evening } from "../../../session/device/evening.ts";
import { Button } from "../../../ui/Button.tsx";
import { useLanguage, useText } from "../../../ui/language.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { useShared } from "../../../ui/shared.ts";
import { Cover } from "../../Cover.tsx";
import { factsOf, GameScreen } from "../../GameScreen.tsx";
import { Beat } from "../beats/Beat.tsx";
import { timeOfBeat, useReveal } from "../beats/staging.ts";
import { CueScreen } from "../console/CueScreen.tsx";
import { note, strike } from "../console/journal.ts";
import { playChoice } from "../console/room.ts";
import { placeIn, type Script } from "../console/script/cue.ts";
import { daylightScript } from "../console/script/match.ts";
import { newsScript } from "../console/script/news.ts";
import { prompterFor } from "../console/script/prompter.ts";
import { Narration } from "../parts/Narration.tsx";
import { Calls } from "./Calls.tsx";
import { DealLap, NightLap } from "./Laps.tsx";
import { setNarrated, wasEverHanded } from "./narrated.ts";
import { dawnScript, duskScript, hasBeenCalled, nextInLap } from "./night.ts";
import { Peek } from "./Peek.tsx";
import type { DeviceProps } from "./props.ts";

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
  const prompter = prompterFor(view, { language: useLanguage(), seed: id, phones: [] });

  /** Null once the script has run out. */
  function follow(script: Script, tools?: JSX.Element): JSX.Element | null {
    const { cue, trail } = placeIn(script, notes);
    const last = trail.at(-1);
    return (
      cue && (
        <CueScreen
          cue={cue}
          view={view}
          spokenAs={id}
          onAnswer={(answer) => note(journal, cue.id, answer)}
          onChoice={(choice) => playChoice(room.host, view, choice)}
          onUndo={last ? () => strike(journal, last) : undefined}
          tools={tools}
        />
      )
    );
  }

  const news = placeIn(newsScript(prompter, view), notes).cue;
  if (news?.show?.type === "news") {
    const onNext = (): void => note(journal, news.id, [0]);
    return <News key={news.id} {...props} event={news.show.event} onNext={onNext} />;
  }
  if (view.result) return <GameScreen room={room} />;
  const firstOut = view.events.find(isDeath)?.seat;
  if (firstOutNarrates && firstOut !== undefined && !wasEverHanded(journal)) {
    return (
      <Cover
        seat={firstOut}
        name={prompter.who(firstOut)}
        eyebrow={text.options.firstOutNarrates}
        hint={warning}
        onTake={() => setNarrated(journal, true)}
      />
    );
  }
  if (view.phase === "deal") return <DealLap {...props} />;
  if (view.phase !== "night") {
    if (isPeeking) return <Peek {...props} onClose={() => setPeeking(false)} />;
    const peek = (
      <Button kind="quiet" small icon="people" onClick={() => setPeeking(true)}>
        {prompter.screens.players.title}
      </Button>
    );
    return follow(daylightScript(prompter, view), peek);
  }

  // Only the night's picks and the moves that end it are worked out from the narrator's view.
  const secrets = room.host.view as MafiaView;
  if (way === "middle" && !hasBeenCalled(view, notes)) {
    return <Calls {...props} secrets={secrets} prompter={prompter} isMenuOpen={isMenuOpen} />;
  }
  const seat = way === "middle" ? undefined : nextInLap(view, notes);
  if (seat === undefined) return follow(dawnScript(prompter, secrets, notes));
  return (
    follow(duskScript(prompter, view)) ?? (
      <NightLap key={seat} {...props} secrets={secrets} seat={seat} />
    )
  );
}

/** One who was taken out has gone home, and cannot narrate. */
function isDeath(event: MafiaEvent): event is MafiaEvent & { type: "killed" | "lynched" } {
  return event.type === "killed" || event.type === "lynched";
}

interface NewsProps extends DeviceProps {
  readonly event: MafiaEvent;
  readonly onNext: () => void;
}

/** Shows one event until someone taps Next. */
function News({ room, view, event, onNext }: NewsProps): JSX.Element {
  const text = useText(mafiaConsoleText);
  const isUntold = useReveal(event) === "suspense";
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
