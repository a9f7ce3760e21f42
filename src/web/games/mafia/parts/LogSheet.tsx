import type { JSX } from "preact";
import type { MafiaEvent } from "../../../../games/mafia/events.ts";
import { sentenceOf } from "../../../../text/mafia/events.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import { Cards } from "./Cards.tsx";
import { Roster } from "./Seating.tsx";

/** Named one by one, so that no secret event can stray in. */
const LOGGED: readonly MafiaEvent["type"][] = [
  "killed",
  "grieved",
  "shot",
  "duelled",
  "confessed",
  "pardoned",
  "withdrew",
  "election-tallied",
  "elected",
  "bequeathed",
  "accused",
  "quiet-night",
  "nominated",
  "defended",
  "voted",
  "tallied",
  "lynched",
  "spared",
  "removed",
  "showed",
  "claimed",
  "reported",
  "showdown-began",
  "offered",
];

/** A speech that was only spoken, and a player who does not run, leave nothing to read. */
function isLogged(event: MafiaEvent): boolean {
  if (event.unanswered) return true;
  if (event.type === "spoke") return Boolean(event.text);
  return event.type === "stood" ? event.stands : LOGGED.includes(event.type);
}

interface Chapter {
  readonly title: string;
  readonly lines: string[];
}

/** What the whole room has seen so far, the latest day first. */
export function LogSheet(props: ViewProps & { readonly onClose: () => void }): JSX.Element {
  const { view, onClose } = props;
  const { text, language, names } = useWords(view);
  const chapters: Chapter[] = [{ title: text.titles.deal, lines: [] }];
  for (const event of view.events) {
    if (event.type === "night-fell")
      chapters.unshift({ title: text.night({ round: event.round }), lines: [] });
    if (event.type === "day-began")
      chapters.unshift({ title: text.day({ round: event.round }), lines: [] });
    // It would come between a night and its dawn, under the night's heading.
    if (event.type === "election-opened" && event.held)
      chapters.unshift({ title: text.titles.stand({ captain: names.captain }), lines: [] });
    if (isLogged(event)) chapters[0]?.lines.push(sentenceOf(language, view, event));
  }
  return (
    <Sheet title={text.log.title} onClose={onClose}>
      <Cards view={view} />
      {chapters
        .filter(({ lines }) => lines.length > 0)
        .map(({ title, lines }) => (
          <section key={title} class="mafia-chapter">
            <h3>{title}</h3>
            {lines.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </section>
        ))}
      <Roster view={view} />
    </Sheet>
  );
}
