import type { JSX } from "preact";
import { awaitedOf } from "../../../games/mafia/day/preview.ts";
import { isPackChoosing } from "../../../games/mafia/night/preview.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import { livingOf } from "../../../games/mafia/reading.ts";
import { CardBack } from "../../art/CardBack.tsx";
import { Moment } from "../../art/Moment.tsx";
import { usePortraits } from "../../art/portraits.ts";
import { Circle } from "../../ui/Circle.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { PlayerToken } from "../../ui/PlayerToken.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useAfter } from "../../ui/useAfter.ts";
import { isRunoff } from "./ballot.ts";
import { Beat } from "./beats/Beat.tsx";
import { timeOfBeat } from "./beats/staging.ts";
import { isFirstTime, isTogether } from "./facts.ts";
import { eyebrowOf, forfeitOf, progressOf, timeOf, titleOf } from "./heading.ts";
import { Cards } from "./parts/Cards.tsx";
import { purposeOf } from "./steps/hint.ts";
import { StoryPages } from "./story/StoryPages.tsx";
import { SLOW_NIGHT_MS } from "./strip/pace.ts";
import "./mafia.css";
import { Board } from "./parts/Board.tsx";
import { Narration } from "./parts/Narration.tsx";
import { News } from "./parts/News.tsx";
import { Rows } from "./parts/Rows.tsx";
import { arrowsOf, medallionOf } from "./parts/Seating.tsx";
import { plainToken, seatedToken } from "./parts/tokens.tsx";
import type { MafiaProps } from "./props.ts";
import { Result } from "./Result.tsx";
import { useAnnouncedNews } from "./useAnnouncedNews.ts";
import "./SharedScreen.css";
import { isElection } from "../../../games/mafia/state.ts";
import { useWords, type Words } from "./words.ts";

/** In a ring of more players than this, no name can be read from the sofa. */
const MOST_IN_A_RING = 18;

/** The television: public facts only, whichever view it is handed. */
export function SharedScreen({ view, room, beat, after, extras }: MafiaProps): JSX.Element {
  usePortraits(view.rules.theme, view.deck);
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
      {!beat && !isOver && <InPlay view={view} room={room} />}
      {isOver && (
        <StoryPages view={view} room={room} first={<Result view={view} />} last={extras} />
      )}
      <Narration view={view} room={room} beat={beat} offer />
    </Screen>
  );
}

type InPlayProps = Pick<MafiaProps, "view" | "room">;

function InPlay({ view, room }: InPlayProps): JSX.Element {
  const words = useWords(view);
  // The showdown has the table to itself.
  const seats = view.phase === "showdown" ? livingOf(view) : [...view.players.keys()];
  const players = seats.map((seat) => {
    const token = seatedToken(view, seat, words);
    if (token.out || token.badge || !room.away.includes(seat)) return token;
    return { ...token, badge: <Icon name="away" />, badgeLabel: words.text.players.away };
  });
  return (
    <div class="mafia-in-play">
      <StepPanel view={view} room={room} />
      {players.length > MOST_IN_A_RING ? (
        <Rows players={players} arrows={arrowsOf(view)} />
      ) : (
        <Circle fill players={players} arrows={arrowsOf(view)}>
          <Centrepiece view={view} room={room} />
        </Circle>
      )}
    </div>
  );
}

/** The picture in the middle of the circle. It is hidden while arrows are drawn. */
function Centrepiece({ view, room }: InPlayProps): JSX.Element | null {
  const { phase, speaker } = view;
  if (phase === "deal") {
    return (
      <div class="mafia-fan">
        {[-2, -1, 0, 1, 2].map((place) => (
          <span key={place} style={{ "--place": place }}>
            <CardBack />
          </span>
        ))}
      </div>
    );
  }
  if (speaker !== undefined) {
    const token = plainToken(view, speaker);
    return <PlayerToken key={speaker} {...token} lit size="large" layout="column" />;
  }
  const kind = medallionOf(view, isTogether(view, room));
  if (!kind || arrowsOf(view).length > 0) return null;
  return <Moment key={kind} kind={kind} class="mafia-medallion" />;
}

function StepPanel({ view, room }: InPlayProps): JSX.Element {
  const words = useWords(view);
  const { phase } = view;
  const isLastVote = view.voters !== undefined && awaitedOf(view).length === 1;
  const isQuiet = phase === "deal" || phase === "night" || phase === "discuss";
  const hasFloor = view.speaker !== undefined && (phase !== "defence" || isRunoff(view));
  // Nominees, a tally and offered hands leave no space for an explanation.
  const isExplained = isQuiet ? isTogether(view, room) : hasFloor || isElection(phase);
  const isDragging = useAfter(SLOW_NIGHT_MS, view.step) && phase === "night" && !room.narrated;
  return (
    <div key={view.step} class="mafia-step-panel">
      <div class="mafia-heading">
        <p class="eyebrow">{eyebrowOf(view, words)}</p>
        <h1>{titleOf(view, words)}</h1>
        {!hasFloor && (
          <p class={`mafia-progress ${isLastVote ? "last" : ""}`}>
            {progressOf(view, words, room.bots)}
          </p>
        )}
        {isExplained && isFirstTime(view) && !isDragging && (
          <p class="mafia-aside">
            {phase === "night" ? words.text.dark.first : purposeOf(view, words)}
          </p>
        )}
        <p class="mafia-dragging" role="status">
          {isDragging ? whyItDrags(view, words) : forfeitOf(view, room, words)}
        </p>
      </div>
      <div class="mafia-board">
        {phase === "deal" && <Cards view={view} />}
        <Board view={view} clock={room.clock} />
        <News view={view} most={isQuiet ? 4 : hasFloor ? 2 : 1} />
      </div>
    </div>
  );
}

/** It says why and never who, and is the same whichever reason holds (M6). */
function whyItDrags(view: MafiaView, { text, names }: Words): string {
  return isPackChoosing(view)
    ? text.dragging.orAgree({ mafia: names.sides.mafia })
    : text.dragging.answer;
}
