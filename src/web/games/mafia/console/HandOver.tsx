import type { JSX } from "preact";
import type { Connection } from "../../../../client/connection.ts";
import type { MafiaEvent } from "../../../../games/mafia/events.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { Moment } from "../../../art/Moment.tsx";
import { beatNow } from "../../../session/room.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { Beat } from "../beats/Beat.tsx";
import { timeOfBeat } from "../beats/staging.ts";
import { type Journal, note } from "./journal.ts";
import { asTold } from "./script/news.ts";

export const TAKEN = "console/taken";

interface HandOverProps {
  readonly connection: Connection;
  readonly view: MafiaView;
  readonly journal: Journal;
}

/** A player hears of their own death with everyone else, and is warned before any secret shows. */
export function HandOver({ connection, view, journal }: HandOverProps): JSX.Element {
  const text = useText(mafiaConsoleText).firstOut;
  const { theme } = view.rules;
  const event = beatNow(connection)?.event as MafiaEvent | undefined;
  if (event) {
    return (
      <Screen class="mafia" time={timeOfBeat(view, event)} theme={theme} centred>
        <Beat view={view} event={event} />
      </Screen>
    );
  }
  // The table has heard the news already, from Parlour.
  const told = { ...journal, notes: { ...journal.notes, ...asTold(view) } };
  const take = (
    <Button kind="primary" onClick={() => note(told, TAKEN, [0])}>
      {text.take}
    </Button>
  );
  return (
    <Screen
      class="mafia cue"
      title={text.title}
      hint={text.warning}
      action={take}
      theme={theme}
      centred
    >
      <Moment kind="ghost" class="cue-picture" />
    </Screen>
  );
}
