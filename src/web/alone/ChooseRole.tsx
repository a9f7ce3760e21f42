import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { deckFor } from "../../games/mafia/deck.ts";
import { type Lesson, lessonFor } from "../../games/mafia/lesson.ts";
import { ROLES } from "../../games/mafia/roles/index.ts";
import { ROLE_IDS, type RoleId, rolesIn, SIDES } from "../../games/mafia/rules.ts";
import { guideTo } from "../../text/mafia/cards.ts";
import { namesOf } from "../../text/mafia/names.ts";
import { aloneText } from "../../text/messages/alone.ts";
import { usePortraits } from "../art/portraits.ts";
import { RoleArt } from "../art/RoleArt.tsx";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText, withMessages } from "../ui/language.ts";
import { type AloneProps, Choosing } from "./Choosing.tsx";
import { useChoice } from "./choice.ts";
import { Surprise, Tile } from "./Tile.tsx";

/** Tonight's roles, and on request all the others. */
export function ChooseRole(props: AloneProps<Lesson>): JSX.Element {
  const { connection, tonight } = props;
  const { rules, players } = tonight;
  const language = useLanguage();
  const text = useText(aloneText).roles;
  const names = namesOf(language, rules);
  const deck = useMemo(() => deckFor(rules, players), [rules, players]);
  const [chosen, onChoose] = useChoice(connection.code, ROLE_IDS);
  const isAdded = chosen !== null && !deck[chosen];
  const [showsAll, setShowsAll] = useState(false);
  const table = chosen ? lessonFor(tonight, chosen) : tonight;
  usePortraits(rules.theme, deck);
  // Ahead of need, or its arrival would move the card. The phone tries again if this fails.
  useEffect(() => void withMessages(import("../games/mafia/coach/Coach.tsx")).catch(() => {}), []);

  const tile = (role: RoleId): JSX.Element => (
    <Tile key={role} option={role} title={names[role].title} chosen={chosen} onChoose={onChoose}>
      <RoleArt theme={rules.theme} role={role} />
    </Tile>
  );
  const others = ROLE_IDS.filter((role) => !deck[role]);
  const bySide = SIDES.map((side) => ({
    side,
    roles: others.filter((role) => ROLES[role].side === side),
  })).filter(({ roles }) => roles.length > 0);
  const about = chosen ? (
    <>
      <b>{names[chosen].title}</b> {guideTo(language, table.rules, chosen).does}
      {isAdded && <small>{text.added({ players: table.players })}</small>}
    </>
  ) : (
    text.surprise
  );
  return (
    <Choosing {...props} title={text.title} choice={chosen} table={table} about={about}>
      <div class="alone-tiles">
        <Surprise chosen={chosen} onChoose={onChoose} />
        {rolesIn(deck).map(tile)}
        {isAdded && !showsAll && tile(chosen)}
      </div>
      {others.length > 0 && (
        <Button small icon="cards" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {text.others({ count: others.length })}
        </Button>
      )}
      {showsAll &&
        bySide.map(({ side, roles }) => (
          <section key={side} class="stack">
            <h2 class="eyebrow">
              {side === "alone" ? text.onNoSide : text.onSide({ side: names.sides[side] })}
            </h2>
            <div class="alone-tiles">{roles.map(tile)}</div>
          </section>
        ))}
    </Choosing>
  );
}
