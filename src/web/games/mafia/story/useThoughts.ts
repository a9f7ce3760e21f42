import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { openMatch } from "../../../../engine/match.ts";
import type { MatchRecord } from "../../../../engine/record.ts";
import {
  type Day,
  daysOf,
  type Thought,
  thoughtOf,
} from "../../../../games/mafia/bots/thoughts.ts";
import { mafia } from "../../../../games/mafia/index.ts";
import type { MafiaParts, MafiaView } from "../../../../games/mafia/parts.ts";
import { attempt } from "../../../ui/attempt.ts";

/** Null until the record has come. A failure is shown, and then `onFail` is called. */
export function useDays(
  { rules }: MafiaView,
  record: () => Promise<MatchRecord>,
  onFail: () => void,
): Day[] | null {
  const [days, setDays] = useState<Day[] | null>(null);
  useEffect(() => {
    void attempt(async () => {
      // It is the record of the game in view. An old one may lack switches that the view has.
      const saved = (await record()) as MatchRecord<MafiaParts>;
      setDays(daysOf(openMatch(mafia, { ...saved, rules }), saved.moves));
    }).then((came) => came || onFail());
  }, []);
  return days;
}

/** Null until all are worked out: one bot at a time, so that the page answers in between. */
export function useThoughts(day: Day, subject: Seat | null): Thought[] | null {
  const [thoughts, setThoughts] = useState<Thought[] | null>(null);
  useEffect(() => {
    const done: Thought[] = [];
    let timer: ReturnType<typeof setTimeout>;
    const goOn = (): void => {
      const seat = day.bots[done.length];
      if (seat === undefined) {
        setThoughts(done);
        return;
      }
      done.push(thoughtOf(day, seat, subject));
      timer = setTimeout(goOn);
    };
    timer = setTimeout(goOn);
    return () => clearTimeout(timer);
  }, []);
  return thoughts;
}
