import type { JSX } from "preact";
import { at } from "../../../../engine/plain.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { say } from "../../../../text/message.ts";
import { mafiaStoryText } from "../../../../text/messages/mafia-story.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { Moment, type MomentKind } from "../../../art/Moment.tsx";
import { useText } from "../../../ui/language.ts";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import { useWords } from "../words.ts";
import type { Action, Chapter, Outcome } from "./chapters.ts";
import "./Chapter.css";

interface ChapterProps {
  readonly view: MafiaView;
  readonly chapter: Chapter;
}

const PICTURES: Readonly<Record<Outcome["type"], MomentKind>> = {
  killed: "death",
  saved: "quiet-night",
  lynched: "lynch",
  spared: "no-lynch",
  shook: "handshake",
  "cut-short": "tie",
};

/** Which night or day it was, and what came of it. */
export function ChapterHead({ view, chapter }: ChapterProps): JSX.Element {
  const text = useText(mafiaStoryText);
  const { outcome } = chapter;
  const { who, all } = useWords(view);
  const values = {
    name: "seat" in outcome ? who(outcome.seat) : "",
    names: "seats" in outcome ? all(outcome.seats) : "",
  };
  return (
    <span class="chapter-head">
      <Moment kind={PICTURES[outcome.type]} class="chapter-picture" />
      <span>
        <span class="eyebrow">{say(text.chapter[chapter.kind], chapter)} </span>
        <span class="chapter-outcome">{say(text.outcomes[outcome.type], values)}</span>
      </span>
    </span>
  );
}

/** Who did what to whom. */
export function ChapterActions({ view, chapter }: ChapterProps): JSX.Element {
  const text = useText(mafiaStoryText);
  const removed = useWords(view).all(chapter.removed);
  return (
    <div class="chapter-actions">
      {chapter.actions.map((actions, index) => (
        <div key={index}>
          <h3>{text.acts[at(actions, 0).act]}</h3>
          <ul class="story-actions">
            {actions.map((action) => (
              <ActionRow key={action.target} view={view} action={action} />
            ))}
          </ul>
        </div>
      ))}
      {removed && <p class="muted">{text.removed({ who: removed })}</p>}
    </div>
  );
}

function ActionRow({
  view,
  action,
}: {
  readonly view: MafiaView;
  readonly action: Action;
}): JSX.Element {
  const text = useText(mafiaStoryText);
  const { names, all } = useWords(view);
  const { act, seats, count, target } = action;
  const player = target === null ? null : at(view.players, target);
  const doers = seats.map((seat) => ({ seat, ...at(view.players, seat) }));
  const unnamed = act === "nominate" ? text.byLot : text.inSecret({ count });
  return (
    <li class="story-action">
      <span class="sr-only">
        {all(seats)} {text.acts[act]}
      </span>
      <span class="story-action-doers" aria-hidden={doers.length > 0}>
        {doers.map(({ seat, name, side }) => (
          <span key={seat} class="story-action-doer" data-side={side}>
            <Emblem index={seat} />
            <bdi>{name}</bdi>
          </span>
        ))}
        {doers.length === 0 && unnamed}
      </span>
      <span class="story-action-arrow" aria-hidden="true" />
      <span data-side={player?.side}>
        {player && target !== null ? (
          <PlayerToken
            size="small"
            seat={target}
            name={player.name}
            note={player.role && names[player.role].title}
          />
        ) : (
          text.nobody
        )}
      </span>
    </li>
  );
}
