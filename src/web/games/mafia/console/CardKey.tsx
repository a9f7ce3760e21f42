import type { JSX } from "preact";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { RoleArt } from "../../../art/RoleArt.tsx";
import { useText } from "../../../ui/language.ts";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import { cardWordsOf } from "./card-names.ts";

const MOST_UNCROWDED = 6;

/** Which playing card stands for which role, and how many there are. */
export function CardKey({ view }: ViewProps): JSX.Element {
  const { names, language } = useWords(view);
  const label = useText(mafiaConsoleText).cards.meaning;
  const cards = cardWordsOf(language, view);
  return (
    <ul class={`cue-cards ${cards.length > MOST_UNCROWDED ? "crowded" : ""}`} aria-label={label}>
      {cards.map(({ role, pulls }) => (
        <li key={role}>
          <RoleArt theme={view.rules.theme} role={role} />
          <span>
            {pulls.map((pull) => (
              <b key={pull}>{pull}</b>
            ))}{" "}
            <span class="muted">{names[role].title}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
