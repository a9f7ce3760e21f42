import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "../../../../client/connection.ts";
import type { Seat } from "../../../../engine/game.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { canParlourNarrate } from "../../../session/members.ts";
import { changeNarrator, holdMoves } from "../../../session/narrating.ts";
import { hasPhone } from "../../../session/room.ts";
import { attempt } from "../../../ui/attempt.ts";
import { Button } from "../../../ui/Button.tsx";
import { useLanguage, useText } from "../../../ui/language.ts";
import { CardPlayersSheet } from "./CardPlayersSheet.tsx";
import { CueScreen } from "./CueScreen.tsx";
import { HandOver, TAKEN } from "./HandOver.tsx";
import { type Journal, note, strike, useJournal } from "./journal.ts";
import { PlayersSheet } from "./PlayersSheet.tsx";
import {
  cardTableOf,
  playChoice,
  putCardsAway,
  sendHeldPicks,
  startFromCards,
  undoMove,
} from "./room.ts";
import { cardsScript } from "./script/cards.ts";
import { placeIn } from "./script/cue.ts";
import { type CardTable, guessView, nothingKnown } from "./script/guess.ts";
import { matchScript } from "./script/match.ts";
import { prompterFor } from "./script/prompter.ts";

interface ConsoleProps {
  /** The narrator's. */
  readonly connection: Connection;
  /** True where the players' connections are all this one device's. */
  readonly isOnlyDevice?: boolean;
  /** The lobby or the result, for when there is nothing to narrate. */
  readonly children: ComponentChildren;
}

export function Console({ connection, isOnlyDevice, children }: ConsoleProps): JSX.Element {
  const { room, view } = connection;
  const journal = useJournal(connection);
  const table = view ? null : cardTableOf(connection, journal);
  if (table) return <RealCards connection={connection} journal={journal} table={table} />;
  if (view?.game !== "mafia") return <>{children}</>;
  const isHandedOver = connection.me.seat !== null && !journal.cards;
  if (isHandedOver && !journal.notes[TAKEN] && !view.result) {
    return <HandOver connection={connection} view={view} journal={journal} />;
  }
  // Whoever borrows the narrator's own phone cannot use it while it shows the console.
  const phones = room.members
    .filter((member) => member.bot || (hasPhone(member) && member.borrows !== connection.me.id))
    .flatMap(({ seat }) => (seat !== null && !isOnlyDevice && !journal.cards ? [seat] : []));
  return (
    <Narrating connection={connection} journal={journal} view={view} phones={phones}>
      {children}
    </Narrating>
  );
}

interface NarratingProps extends Omit<ConsoleProps, "isOnlyDevice"> {
  readonly journal: Journal;
  readonly view: MafiaView;
  readonly phones: readonly Seat[];
}

function Narrating(props: NarratingProps): JSX.Element {
  const { connection, journal, view, phones, children } = props;
  const language = useLanguage();
  const [showsPlayers, showPlayers] = useState(false);
  const { notes } = journal;
  const prompter = prompterFor(view, { language, seed: seedOf(journal), phones, notes });
  const { cue, trail } = placeIn(matchScript(prompter, view, !!journal.cards), notes);
  useLayoutEffect(() => holdMoves(connection, () => sendHeldPicks(connection, prompter, view)));
  if (!cue) return <>{children}</>;

  const last = trail.at(-1);
  const undo = (): unknown => (last ? strike(journal, last) : undoMove(connection, journal));
  const mayHandBack = phones.length > 0 && canParlourNarrate(connection);
  return (
    <>
      <CueScreen
        cue={cue}
        view={view}
        showsRoles={cue.time === "night"}
        onAnswer={(answer) => note(journal, cue.id, answer)}
        onChoice={(choice) => playChoice(connection, view, choice)}
        onUndo={last || connection.me.canUndo ? () => attempt(undo) : undefined}
        tools={<PlayersButton onClick={() => showPlayers(true)} />}
      />
      {showsPlayers && (
        <PlayersSheet
          connection={connection}
          view={view}
          onHandBack={mayHandBack ? () => changeNarrator(connection, null) : undefined}
          onClose={() => showPlayers(false)}
        />
      )}
    </>
  );
}

function PlayersButton({ onClick }: { readonly onClick: () => void }): JSX.Element {
  return (
    <Button kind="quiet" small icon="people" aria-haspopup="dialog" onClick={onClick}>
      {useText(mafiaConsoleText).players.title}
    </Button>
  );
}

interface RealCardsProps {
  readonly connection: Connection;
  readonly journal: Journal;
  readonly table: CardTable;
}

/** The room has no match yet: it starts when the last card is known. */
function RealCards({ connection, journal, table }: RealCardsProps): JSX.Element | null {
  const language = useLanguage();
  const [showsPlayers, showPlayers] = useState(false);
  const { notes } = journal;
  const view = guessView(nothingKnown(table));
  const prompter = prompterFor(view, { language, seed: seedOf(journal), phones: [], notes });
  const script = cardsScript(prompter, table, journal.cards?.firstOut ?? false);
  const { cue, trail } = placeIn(script, notes);
  if (!cue) return null;

  const { leaving } = cue;
  const last = trail.at(-1);
  const undo = (): unknown => (last ? strike(journal, last) : putCardsAway(connection, journal));
  return (
    <>
      <CueScreen
        cue={cue}
        view={view}
        onAnswer={(answer) => note(journal, cue.id, answer)}
        onChoice={(choice) => startFromCards(connection, journal, choice)}
        onUndo={() => attempt(undo)}
        tools={leaving && <PlayersButton onClick={() => showPlayers(true)} />}
      />
      {showsPlayers && leaving && (
        <CardPlayersSheet
          view={view}
          seats={leaving.seats}
          onTakeOut={(seat) => note(journal, leaving.id, [seat])}
          onClose={() => showPlayers(false)}
        />
      )}
    </>
  );
}

function seedOf({ code, match }: Journal): string {
  return `${code}/${match}`;
}
