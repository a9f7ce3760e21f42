import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useLanguage } from "../../../ui/language.ts";
import { ownPlayer } from "../moves.ts";
import type { MafiaProps } from "../props.ts";
import type { NightTaps } from "../steps/useNightTaps.ts";
import { callOf, morningOf } from "./cues.ts";
import { useKept } from "./kept.ts";
import { hiddenVoteOf, linesOf, remindersOf } from "./lines.ts";
import { Strip } from "./Strip.tsx";

interface PhoneStripProps extends Pick<MafiaProps, "view" | "room"> {
  readonly taps: NightTaps;
}

/** Each beat draws the phone afresh, and by then it may be lying face up on the table. */
const morningsShown = new Set<string>();

/** The strip of a player's own phone, for the living and for one who is taking their last turn. */
export function PhoneStrip({ view, room, taps }: PhoneStripProps): JSX.Element | null {
  const language = useLanguage();
  const [isKept, keep] = useKept(view, room);
  const { phase, step, you } = view;
  const vote = hiddenVoteOf(view);
  const isDrawn = phase !== "deal" && (ownPlayer(view)?.alive === true || view.speaker === you);
  const morning = isDrawn ? morningOf(view) : undefined;
  const dayCue = useMemo(() => {
    if (vote !== undefined) return `vote ${vote}`;
    const cue = `${room.id} ${you} ${morning}`;
    if (morning === undefined || morningsShown.has(cue)) return undefined;
    morningsShown.add(cue);
    return cue;
  }, [morning, vote]);
  if (!isDrawn) return null;

  const isNight = phase === "night";
  return (
    <Strip
      lines={linesOf(language, view, { tapping: taps.tapping, isSlow: taps.delays > 0 })}
      reminders={remindersOf(language, view)}
      cue={isNight ? `${step} ${taps.count} ${taps.delays}` : dayCue}
      call={callOf(view)}
      isShort={!isNight}
      isOpen={isKept}
      onKeep={keep}
    />
  );
}
