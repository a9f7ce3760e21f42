import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import { range } from "../../../../engine/plain.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import type { CueProps } from "./Ask.tsx";
import "../mafia.css";
import { usePortraits } from "../../../art/portraits.ts";
import { announce } from "../../../ui/Announcer.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/language.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { useAfter } from "../../../ui/useAfter.ts";
import { Caption } from "../../../voice/Caption.tsx";
import { Aloud } from "./Aloud.tsx";
import { AskActions, AskBody } from "./Ask.tsx";
import "./CueScreen.css";
import { Exhibit } from "./Exhibit.tsx";

/** One step of a script: what to say, and the one thing to tap. */
export function CueScreen(props: CueProps): JSX.Element {
  usePortraits(props.view.rules.theme, props.view.deck);
  return <Step key={props.cue.id} {...props} />;
}

function Step(props: CueProps): JSX.Element {
  const { cue, view, spokenAs, onAnswer, onUndo, tools } = props;
  const text = useText(mafiaConsoleText);
  const { ask, say = [], aside, show } = cue;
  const [chosen, choose] = useState<readonly Seat[]>(
    ask.type === "seats" ? (ask.marked ?? []) : [],
  );
  useEffect(() => announce([cue.title, ...(spokenAs ? [] : say)].join("\n")), []);

  const foot = (
    <div class="cue-tools">
      <Button kind="quiet" small icon="back" disabled={!onUndo} onClick={onUndo}>
        {text.undo}
      </Button>
      {cue.counts && <SlowTen />}
      {tools}
    </div>
  );
  if (ask.type === "aloud") {
    return (
      <Aloud
        cue={cue}
        lines={ask.lines}
        theme={view.rules.theme}
        foot={foot}
        onDone={() => onAnswer([0])}
      />
    );
  }
  const asking = { ...props, chosen, choose };
  const lines = say.map((line, index) => ({
    id: `${spokenAs}/${cue.id}/${index}`,
    text: line,
    sting: cue.sting,
  }));
  return (
    <Screen
      class="mafia cue"
      time={cue.time}
      theme={view.rules.theme}
      eyebrow={cue.eyebrow}
      title={cue.title}
      action={
        <>
          <AskActions {...asking} />
          {foot}
        </>
      }
    >
      {!spokenAs && say.length > 0 && (
        <blockquote class="cue-say">
          <span class="eyebrow">{text.sayLabel}</span>
          {say.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </blockquote>
      )}
      {spokenAs && say.length > 0 && <Caption lines={lines} offer={ask.type === "buttons"} />}
      <div class="cue-work" data-cue={cue.id}>
        {aside && <p class="cue-aside">{aside}</p>}
        {show && <Exhibit view={view} exhibit={show} />}
        <AskBody {...asking} />
      </div>
    </Screen>
  );
}

const COUNT_MS = 1100;

/** Counts by itself, so that the narrator's pace tells nothing of who is alive. */
function SlowTen(): JSX.Element {
  const text = useText(mafiaConsoleText);
  const [count, setCount] = useState(0);
  const isDue = useAfter(COUNT_MS, count);
  useEffect(() => {
    if (isDue && count < 10) setCount(count + 1);
  }, [isDue]);
  return (
    <span class="cue-ten" role="timer" aria-label={text.slowTen}>
      <b>{count}</b>
      <span aria-hidden="true">
        {range(10).map((pip) => (
          <i key={pip} class={pip < count ? "lit" : undefined} />
        ))}
      </span>
    </span>
  );
}
