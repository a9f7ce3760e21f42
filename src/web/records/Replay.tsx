import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Seat } from "../../engine/game.ts";
import { type MatchState, viewOf } from "../../engine/match.ts";
import { at } from "../../engine/plain.ts";
import { recordsText } from "../../text/messages/records.ts";
import { IconButton } from "../ui/Button.tsx";
import { useBack } from "../ui/back.ts";
import type { IconName } from "../ui/Icon.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { REPEATS } from "../ui/second-tap.ts";
import { historyOf, landmarkFrom, momentsOf, sameMoment } from "./moments.ts";
import { Watched } from "./Watched.tsx";
import "./Replay.css";
import type { BaseEvent, View } from "../../engine/game.ts";
import type { Language } from "../../text/language.ts";
import { sentenceOf as mafia } from "../../text/mafia/events.ts";
import { lineOf as reversal } from "../../text/reversal/events.ts";

interface ReplayProps {
  readonly finished: MatchState;
  /** Left out in a sheet, which has its own way to close. */
  readonly onClose?: () => void;
  /** For the end of the result. */
  readonly extras?: ComponentChildren;
}

/** Steps through a match on the game's own screens, as one player or the whole room saw it. */
export function Replay({ finished, onClose, extras }: ReplayProps): JSX.Element {
  const text = useText(recordsText);
  const language = useLanguage();
  const [{ viewer, index }, setPlace] = useState({ viewer: null as Seat | null, index: 0 });
  const history = useMemo(() => historyOf(finished), [finished]);
  const moments = useMemo(() => momentsOf(history, viewer), [history, viewer]);
  const moment = at(moments, index);
  const view = viewOf(moment.match, viewer);
  const { players } = finished.opening;
  const place = text.momentOf({ moment: index + 1, moments: moments.length });
  useBack(onClose);

  const goTo = (next: number): void => setPlace({ viewer, index: next });
  const seeAs = (next: Seat | null): void =>
    setPlace({ viewer: next, index: sameMoment(momentsOf(history, next), moment) });
  const arrow = (icon: IconName, label: string, to: number): JSX.Element => {
    const canGo = to !== index && to in moments;
    // Not `disabled`, which would drop the focus of a key that is held down to the end.
    return (
      <IconButton
        icon={icon}
        label={label}
        aria-disabled={!canGo}
        {...REPEATS}
        onClick={() => canGo && goTo(to)}
      />
    );
  };

  return (
    <>
      <section class="replay" aria-label={text.replay}>
        <div class="replay-who">
          <label>
            <span class="muted">{text.seenBy}</span>
            <select
              class="field-input"
              value={viewer ?? ""}
              onChange={({ currentTarget: { value } }) => seeAs(value ? Number(value) : null)}
            >
              <option value="">{text.room}</option>
              {players.map((name, seat) => (
                <option key={seat} value={seat}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          {onClose && <IconButton icon="close" label={text.close} onClick={onClose} />}
        </div>
        <div class="replay-when">
          {arrow("earlier", text.backStep, landmarkFrom(moments, index, -1))}
          {arrow("back", text.back, index - 1)}
          <input
            type="range"
            aria-label={text.moment}
            aria-valuetext={place}
            max={moments.length - 1}
            value={index}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          />
          {arrow("next", text.forward, index + 1)}
          {arrow("later", text.forwardStep, landmarkFrom(moments, index, 1))}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <p class="replay-news" role="status" tabIndex={0}>
          <span class="muted">{place}</span> {newsOf(language, view, moment.fresh)}
        </p>
      </section>
      <Watched key={viewer} match={finished} view={view} beat={moment.beat} extras={extras} />
    </>
  );
}

type Teller = (language: Language, view: never, event: never, before: never) => string;

const TELLERS: Readonly<Record<string, Teller>> = { mafia, reversal };

/** Whole nights, which a ghost is told at once and everyone at the end, would fill the screen. */
const TOO_LONG = ["night-told"];

/** What a viewer has just witnessed, in plain words. */
function newsOf(language: Language, view: View, events: readonly BaseEvent[]): string {
  // Each game's words are typed for its own events; only this look-up by name is not.
  return events
    .filter(({ type }) => !TOO_LONG.includes(type))
    .map((event, index, told) =>
      TELLERS[view.game]?.(language, view as never, event as never, told[index - 1] as never),
    )
    .join(" ");
}
