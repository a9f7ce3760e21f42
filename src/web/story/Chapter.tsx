import type { JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import type { MafiaView } from "../../games/mafia/parts.ts";
import { listOf } from "../../text/language.ts";
import { namesOf } from "../../text/mafia/names/index.ts";
import type { Chapter, Deed, Outcome } from "../../text/story/chapters.ts";
import { storyText } from "../../text/story/index.ts";
import { Emblem } from "../art/Emblem.tsx";
import { Moment, type MomentKind } from "../art/Moment.tsx";
import { useLanguage, useText } from "../look/language.ts";
import { PlayerToken } from "../look/PlayerToken.tsx";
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
  const text = useText(storyText);
  const { outcome } = chapter;
  // The compiler cannot see that an outcome's type picks the wording for that very outcome.
  const word = text.outcomes[outcome.type] as (it: Outcome, who: (seat: Seat) => string) => string;
  return (
    <span class="chapter-head">
      <Moment kind={PICTURES[outcome.type]} class="chapter-picture" />
      <span>
        <span class="eyebrow">{text.chapter(chapter)} </span>
        <span class="chapter-outcome">{word(outcome, (seat) => at(view.players, seat).name)}</span>
      </span>
    </span>
  );
}

/** Who did what to whom. */
export function ChapterDeeds({ view, chapter }: ChapterProps): JSX.Element {
  const text = useText(storyText);
  const removed = chapter.removed.map((seat) => at(view.players, seat).name);
  return (
    <div class="chapter-deeds">
      {chapter.deeds.map((deeds, index) => (
        <div key={index}>
          <h3>{text.acts[at(deeds, 0).act]}</h3>
          <ul class="story-deeds">
            {deeds.map((deed) => (
              <DeedRow key={deed.target} view={view} deed={deed} />
            ))}
          </ul>
        </div>
      ))}
      {removed.length > 0 && <p class="muted">{text.removed(removed)}</p>}
    </div>
  );
}

function DeedRow({ view, deed }: { readonly view: MafiaView; readonly deed: Deed }): JSX.Element {
  const text = useText(storyText);
  const language = useLanguage();
  const names = namesOf(language, view.rules);
  const { act, seats, count, target } = deed;
  const player = target === null ? null : at(view.players, target);
  const doers = seats.map((seat) => ({ seat, ...at(view.players, seat) }));
  const unnamed = act === "nominate" ? text.byLot : text.inSecret(count);
  return (
    <li class="story-deed">
      <span class="sr-only">
        {listOf(
          language,
          doers.map(({ name }) => name),
        )}{" "}
        {text.acts[act]}
      </span>
      <span class="story-deed-doers" aria-hidden={doers.length > 0}>
        {doers.map(({ seat, name, side }) => (
          <span key={seat} class="story-deed-doer" data-side={side}>
            <Emblem index={seat} />
            <bdi>{name}</bdi>
          </span>
        ))}
        {doers.length === 0 && unnamed}
      </span>
      <span class="story-deed-arrow" aria-hidden="true" />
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
