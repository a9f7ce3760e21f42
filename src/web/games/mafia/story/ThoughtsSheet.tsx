import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import type { MatchRecord } from "../../../../engine/record.ts";
import type { Day, Thought } from "../../../../games/mafia/bots/thoughts.ts";
import { ROLES } from "../../../../games/mafia/roles/index.ts";
import { joined } from "../../../../text/join.ts";
import {
  deedOf,
  groundsIn,
  knownOfYou,
  pretenceOf,
  type Telling,
  truthOf,
  wasGuilty,
} from "../../../../text/mafia/thoughts.ts";
import { mafiaStoryText } from "../../../../text/messages/mafia-story.ts";
import { mafiaThoughtsText } from "../../../../text/messages/mafia-thoughts.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { plainToken } from "../parts/tokens.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";
import "./ThoughtsSheet.css";
import { useDays, useThoughts } from "./useThoughts.ts";

interface ThoughtsSheetProps extends ViewProps {
  readonly record: () => Promise<MatchRecord>;
  readonly onClose: () => void;
}

/** Day by day: what the bots made of the viewer, and whom each of them suspected and why. */
export function ThoughtsSheet({ view, record, onClose }: ThoughtsSheetProps): JSX.Element {
  const story = useText(mafiaStoryText);
  const text = useText(mafiaThoughtsText);
  const days = useDays(view, record, onClose);
  const [chosen, choose] = useState<Day | null>(null);
  // It opens on the last day that the viewer played.
  const day = chosen ?? days?.findLast((each) => subjectOn(each, view.you) !== null) ?? days?.[0];
  const tabs = days && days.length > 1 && (
    <fieldset class="thoughts-days" aria-label={text.days}>
      {days.map((each) => (
        <Button key={each.round} small aria-pressed={each === day} onClick={() => choose(each)}>
          {story.chapter.day(each)}
        </Button>
      ))}
    </fieldset>
  );
  return (
    <Sheet wide class="thoughts" title={story.thoughts} onClose={onClose} action={tabs}>
      {day ? (
        <DayOfThoughts key={day.round} view={view} day={day} />
      ) : (
        <p role="status">{days ? text.none : text.working}</p>
      )}
    </Sheet>
  );
}

function subjectOn({ match, bots }: Day, you: Seat | null): Seat | null {
  return you !== null && match.state.living.includes(you) && !bots.includes(you) ? you : null;
}

function DayOfThoughts({ view, day }: ViewProps & { readonly day: Day }): JSX.Element {
  const text = useText(mafiaThoughtsText);
  const words = useWords(view);
  const you = subjectOn(day, view.you);
  const thoughts = useThoughts(day, you);
  if (!thoughts) return <p role="status">{text.working}</p>;
  const { roles } = day.match.state;
  const telling: Telling = { ...words, you: view.you, roles };
  const sentences = (...parts: (string | false)[]): string =>
    joined(
      words.language,
      "sentences",
      parts.map((part) => part || false),
    );
  const card = (
    { seat }: Thought,
    chance: number | undefined,
    body: ComponentChildren,
  ): JSX.Element => {
    const role = at(roles, seat);
    const note = <b class={`mafia-side-${ROLES[role].side}`}>{words.names[role].title}</b>;
    return (
      <li key={seat} class="thought">
        <div class="thought-head">
          <PlayerToken {...plainToken(view, seat)} note={note} />
          {chance !== undefined && <Chance chance={chance} />}
        </div>
        {body}
      </li>
    );
  };
  const ofYou = (thought: Thought, subject: Seat): JSX.Element => {
    const { ofSubject, target } = thought;
    const told = ofSubject
      ? sentences(groundsIn(telling, ofSubject), target === subject && deedOf(telling, thought))
      : knownOfYou(telling, subject, thought);
    return card(thought, ofSubject?.chance, <p>{told}</p>);
  };
  const ofOthers = (thought: Thought): JSX.Element => {
    const { goal, suspects } = thought;
    const lead = sentences(
      pretenceOf(telling, thought),
      goal !== "pack" && suspects.length === 0 && text.noSuspect,
    );
    return card(
      thought,
      undefined,
      <>
        {lead && <p>{lead}</p>}
        {suspects.map((suspect) => (
          <div
            key={suspect.seat}
            class="thought-suspect"
            data-right={wasGuilty(telling, suspect.seat)}
          >
            <div class="thought-head">
              <PlayerToken {...plainToken(view, suspect.seat)} size="small" />
              <Chance chance={suspect.chance} />
            </div>
            <p>
              {groundsIn(telling, suspect)} <b>{truthOf(telling, suspect.seat)}</b>
            </p>
          </div>
        ))}
        <p class="muted">{deedOf(telling, thought)}</p>
      </>,
    );
  };
  const wariest = (thought: Thought): number => thought.ofSubject?.chance ?? -1;
  const count = thoughts.filter(({ suspects }) => suspects[0]?.seat === you).length;
  return (
    <>
      <p class="muted">{text.about({ round: day.round })}</p>
      {you !== null && (
        <section class="stack">
          <h3>{text.ofYou}</h3>
          <p>
            {sentences(
              text.youWere({ role: words.names[at(roles, you)].one }),
              text.summary({ count }),
            )}
          </p>
          <ul>
            {[...thoughts].sort((a, b) => wariest(b) - wariest(a)).map((it) => ofYou(it, you))}
          </ul>
        </section>
      )}
      <section class="stack">
        <h3>{text.ofOthers}</h3>
        <ul>{thoughts.map(ofOthers)}</ul>
      </section>
    </>
  );
}

function Chance({ chance }: { readonly chance: number }): JSX.Element {
  const text = useText(mafiaThoughtsText);
  return (
    <b class="thought-chance" style={{ "--share": chance }}>
      {text.chance({ percent: Math.round(100 * chance) })}
    </b>
  );
}
