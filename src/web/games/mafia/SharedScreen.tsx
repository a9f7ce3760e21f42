import type { JSX } from "preact";
import type { Phase } from "../../../games/mafia/state.ts";
import { CardBack } from "../../art/CardBack.tsx";
import { Moment, type MomentKind } from "../../art/Moment.tsx";
import { Circle } from "../../look/Circle.tsx";
import { Screen } from "../../look/Screen.tsx";
import { StoryPages } from "../../story/StoryPages.tsx";
import { Beat } from "./beats/Beat.tsx";
import { timeOfBeat } from "./beats/staging.ts";
import { isFirstTime } from "./facts.ts";
import { eyebrowOf, progressOf, timeOf, titleOf } from "./heading.ts";
import { Cards } from "./parts/Cards.tsx";
import "./mafia.css";
import { Board } from "./parts/Board.tsx";
import { Narration } from "./parts/Narration.tsx";
import { News, useAnnouncedNews } from "./parts/News.tsx";
import { arrowsOf } from "./parts/Table.tsx";
import { seatedToken } from "./parts/tokens.tsx";
import type { MafiaProps, ViewProps } from "./props.ts";
import { Result } from "./Result.tsx";
import "./SharedScreen.css";
import { useWords } from "./words.ts";

/** More players than this need the whole width, and the step's business moves onto the table. */
const MOST_BESIDE = 18;

const CENTREPIECES: Readonly<Partial<Record<Phase, MomentKind>>> = {
  night: "eyes-closed",
  discuss: "phones-down",
};

/** The television: public facts only, whichever view it is handed. */
export function SharedScreen({ view, room, beat, after, extras }: MafiaProps): JSX.Element {
  useAnnouncedNews(view);
  const isOver = !beat && view.result !== null;
  return (
    <Screen
      wide
      class="mafia mafia-shared"
      time={beat ? timeOfBeat(view, beat) : timeOf(view)}
      theme={view.rules.theme}
      action={isOver && after}
    >
      {beat && <Beat view={view} event={beat} />}
      {!beat && !isOver && <Stage view={view} />}
      {isOver && <StoryPages view={view} first={<Result view={view} />} last={extras} />}
      <Narration view={view} room={room} beat={beat} offer />
    </Screen>
  );
}

function Stage({ view }: ViewProps): JSX.Element {
  const words = useWords(view);
  const players = view.players.map((_, seat) => seatedToken(view, seat, words));
  if (players.length > MOST_BESIDE) {
    return (
      <div class="mafia-stage crowded">
        <Circle fill players={players}>
          <Business view={view} />
        </Circle>
      </div>
    );
  }
  const centrepiece = CENTREPIECES[view.phase];
  return (
    <div class="mafia-stage">
      <Business view={view} />
      <Circle fill players={players} arrows={arrowsOf(view)}>
        {centrepiece && <Moment kind={centrepiece} class="mafia-medallion" />}
        {view.phase === "deal" && (
          <div class="mafia-fan">
            {[-2, -1, 0, 1, 2].map((place) => (
              <span key={place} style={{ "--place": place }}>
                <CardBack />
              </span>
            ))}
          </div>
        )}
      </Circle>
    </div>
  );
}

function Business({ view }: ViewProps): JSX.Element {
  const words = useWords(view);
  const { phase } = view;
  const isQuiet = phase === "deal" || phase === "night" || phase === "discuss";
  return (
    <div key={view.step} class="mafia-business">
      <div class="mafia-heading">
        <p class="eyebrow">{eyebrowOf(view, words)}</p>
        <h1>{titleOf(view, words)}</h1>
        <p class="mafia-progress">{progressOf(view, words)}</p>
        {isQuiet && isFirstTime(view) && <p class="mafia-aside">{words.text.firstTime[phase]}</p>}
      </div>
      <div class="mafia-board">
        {phase === "deal" && <Cards view={view} />}
        <Board view={view} />
        <News view={view} most={isQuiet ? 4 : 1} />
      </div>
    </div>
  );
}
