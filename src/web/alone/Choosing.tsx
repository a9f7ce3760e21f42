import type { ComponentChildren, JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import { gameOf } from "../../games/rules.ts";
import { aloneText } from "../../text/messages/alone.ts";
import { appText } from "../../text/messages/app.ts";
import { titleOf } from "../../text/rules/title.ts";
import { partOf } from "../games/index.ts";
import { startWithBots } from "../session/bots.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { Screen } from "../ui/Screen.tsx";
import "./alone.css";
import { layTable, type Table } from "./table.ts";

export interface AloneProps<T extends Table = Table> {
  readonly connection: Connection;
  readonly tonight: T;
  /** Does one piece of work at a time, and holds `tonight` still meanwhile. */
  readonly run: (work: () => Promise<void>) => void;
}

interface ChoosingProps extends AloneProps {
  readonly title: string;
  /** The role or the side; null leaves it to the deal. */
  readonly choice: string | null;
  /** The table that this choice is played at. */
  readonly table: Table;
  /** What the choice means, shown by the button that deals it. */
  readonly about: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The screen before a game alone: the cards to choose from, and under them the briefing. */
export function Choosing(props: ChoosingProps): JSX.Element {
  const { connection, tonight, run, title, choice, table, about, children } = props;
  const text = useText(aloneText);
  const { lobby } = useText(appText);
  const { rules, players } = table;
  const Briefing = partOf(rules.game, "Briefing");
  const deal = async (): Promise<void> => {
    await layTable(connection, table, tonight);
    await startWithBots(connection, choice ?? undefined);
  };
  const leave = async (): Promise<void> => {
    await layTable(connection, tonight, tonight);
    await connection.brief(false);
  };
  const action = (
    <>
      <p class="alone-about" role="status">
        {about}
      </p>
      <Button kind="primary" onClick={() => run(deal)}>
        {lobby.deal}
      </Button>
    </>
  );
  return (
    <Screen
      class="alone"
      eyebrow={titleOf(useLanguage(), tonight.rules)}
      title={title}
      hint={text.table({ bots: players - 1 })}
      action={action}
    >
      <div class="stack" role="radiogroup" aria-label={title}>
        {children}
      </div>
      <h2 class="eyebrow centred">{text.howToPlay}</h2>
      {Briefing && (
        <Briefing rules={rules} deck={gameOf(rules).deck(rules, players)} players={players} />
      )}
      <Button kind="quiet" small onClick={() => run(leave)}>
        {lobby.backToLobby}
      </Button>
    </Screen>
  );
}
