import type { JSX } from "preact";
import { at } from "../../../../engine/plain.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { ROLES } from "../../../../games/mafia/roles/index.ts";
import type { Language } from "../../../../text/language.ts";
import { actWords } from "../../../../text/mafia/acts.ts";
import { happeningSentence } from "../../../../text/mafia/hindsight.ts";
import { say } from "../../../../text/message.ts";
import { mafiaStoryText } from "../../../../text/messages/mafia-story.ts";
import { Moment } from "../../../art/Moment.tsx";
import { useText } from "../../../ui/language.ts";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import { SeatEmblem } from "../../../ui/SeatEmblem.tsx";
import { useWords } from "../words.ts";
import type { Act, Action } from "./actions.ts";
import { type Chapter, PICTURES } from "./chapters.ts";
import "./Chapter.css";

interface ChapterProps {
  readonly view: MafiaView;
  readonly chapter: Chapter;
}

/** Which night or day it was, and what came of it. */
export function ChapterHead({ view, chapter }: ChapterProps): JSX.Element {
  const text = useText(mafiaStoryText);
  const { type, seats } = chapter.outcome;
  const { all, names } = useWords(view);
  const values = { who: all(seats), count: seats.length, captain: names.captain };
  return (
    <span class="chapter-head">
      <Moment kind={PICTURES[type]} theme={view.rules.theme} class="chapter-picture" />
      <span>
        <span class="eyebrow">{say(text.chapter[chapter.kind], chapter)} </span>
        <span class="chapter-outcome">{say(text.outcomes[type], values)}</span>
      </span>
    </span>
  );
}

/** What lay behind the outcome, and who did what to whom. */
export function ChapterActions({ view, chapter }: ChapterProps): JSX.Element {
  const { language } = useWords(view);
  return (
    <div class="chapter-actions">
      {chapter.notes.length > 0 && (
        <ul class="story-notes">
          {chapter.notes.map((note, index) => (
            <li key={index}>{happeningSentence(language, view, note)}</li>
          ))}
        </ul>
      )}
      {chapter.actions.map((actions, index) => (
        <div key={index}>
          <h3>{headingOf(language, at(actions, 0).act)}</h3>
          <ul class="story-actions">
            {actions.map((action) => (
              <ActionRow key={action.target} view={view} chapter={chapter} action={action} />
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

function headingOf(language: Language, act: Act): string {
  const isByDay = act === "nominate" || act === "vote" || act === "revote" || act === "offer";
  return isByDay ? mafiaStoryText[language].acts[act] : actWords(language, act).past;
}

function ActionRow({
  view,
  chapter,
  action,
}: ChapterProps & { readonly action: Action }): JSX.Element {
  const text = useText(mafiaStoryText);
  const { language, names, who, all } = useWords(view);
  const { act, seats, weights, count, target } = action;
  const role = target === null ? undefined : at(chapter.roles, target);
  const unnamed = act === "nominate" ? text.byLot : text.inSecret({ count });
  return (
    <li class="story-action">
      <span class="sr-only">
        {all(seats)} {headingOf(language, act)}
      </span>
      <span class="story-action-doers">
        {seats.map((seat, index) => (
          <span
            key={seat}
            class="story-action-doer"
            data-side={ROLES[at(chapter.roles, seat)].side}
            aria-hidden="true"
          >
            <SeatEmblem index={seat} />
            <bdi>{who(seat)}</bdi>
            {weights[index] !== 1 && <b>{text.weight({ weight: at(weights, index) })}</b>}
          </span>
        ))}
        {seats.length === 0 && unnamed}
        {seats.length > 0 && count !== seats.length && <b>{text.inAll({ count })}</b>}
      </span>
      <span class="story-action-arrow" aria-hidden="true" />
      <span data-side={role && ROLES[role].side}>
        {role && target !== null ? (
          <PlayerToken size="small" seat={target} name={who(target)} note={names[role].title} />
        ) : (
          text.nobody
        )}
      </span>
    </li>
  );
}
