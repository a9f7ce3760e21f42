import type { JSX } from "preact";
import { roomText } from "../../text/app/room/index.ts";
import { steeringText } from "../../text/app/steering/index.ts";
import { forget } from "../door/places.ts";
import { attempt } from "../look/attempt.ts";
import { LanguageChoice } from "../look/LanguageChoice.tsx";
import { useText } from "../look/language.ts";
import { Sheet } from "../look/Sheet.tsx";
import { Switch } from "../look/Switch.tsx";
import { Way } from "../look/Way.tsx";
import { type Inside, inPlay, memberById, steers } from "../room/inside.ts";
import { goHome } from "../route.ts";
import { Deed } from "./Deed.tsx";
import { canParlourNarrate } from "./labels.ts";
import "./steering.css";

const EXTRA_SECONDS = 30;

export function Menu({ connection, open }: Inside): JSX.Element {
  const text = useText(steeringText);
  const { playNext } = useText(roomText);
  const { me } = connection;
  const close = (): void => open(null);
  const playing = inPlay(connection);
  const leave = async (): Promise<void> => {
    // The server ends the connection of one who leaves, which may come before its answer.
    await connection.leave().catch((error) => connection.ended ?? Promise.reject(error));
    forget(connection.token);
    goHome();
  };
  return (
    <Sheet title={text.menu} onClose={close}>
      {playing && steers(connection) && <MatchTools connection={connection} open={open} />}
      <div class="ways">
        <Way icon="book" title={text.rules} onClick={() => open({ type: "rules" })} />
        {steers(connection) && (
          <Way icon="people" title={text.people} onClick={() => open({ type: "people" })} />
        )}
        {me.host && (
          <Way icon="sliders" title={text.setUp} onClick={() => open({ type: "set-up" })} />
        )}
        {!(playing && me.seat !== null) && (
          <Way
            icon="phone"
            title={me.name === null ? playNext : text.rename}
            onClick={() => open({ type: "name" })}
          />
        )}
      </div>
      {me.name !== null && (
        <Switch
          label={text.sitOutSelf}
          checked={memberById(connection, me.id)?.sitsOut ?? false}
          onChange={(out) => attempt(() => connection.sitOut(me.id, out))}
        />
      )}
      <LanguageChoice />
      <Deed
        kind="quiet"
        label={text.leave}
        ask={[text.leaveAsk, text.leaveWhy]}
        work={leave}
        onDone={close}
      />
    </Sheet>
  );
}

function MatchTools({ connection, open }: Inside): JSX.Element {
  const text = useText(steeringText);
  const { pause, resume } = useText(roomText);
  const { clocks, paused } = connection.room;
  const close = (): void => open(null);
  return (
    <section class="stack">
      <h3 class="eyebrow">{text.hosting}</h3>
      <div class="deeds">
        {clocks.map(
          ({ step, skippable }, at) =>
            skippable && (
              <Deed
                key={step}
                icon="skip"
                label={clocks.length > 1 ? text.skipTable(at + 1) : text.skip}
                work={() => connection.skip(step)}
                onDone={close}
              />
            ),
        )}
        <Deed
          icon={paused ? "play" : "pause"}
          label={paused ? resume : pause}
          work={() => connection.pause(!paused)}
          onDone={close}
        />
        {clocks.some(({ totalMs }) => totalMs !== null) && (
          <Deed
            icon="plus"
            label={text.extend(EXTRA_SECONDS)}
            work={() => connection.extend(EXTRA_SECONDS)}
            onDone={close}
          />
        )}
        {connection.me.narrator && canParlourNarrate(connection) && (
          <Deed
            label={text.stopNarrating}
            work={() => connection.setNarrator(null)}
            onDone={close}
          />
        )}
        <Deed
          label={text.dealAgain}
          ask={[text.dealAgainAsk, text.dealAgainWhy]}
          work={connection.dealAgain}
          onDone={close}
        />
        <Deed
          label={text.abandon}
          ask={[text.abandonAsk, text.abandonWhy]}
          work={connection.abandon}
          onDone={close}
        />
      </div>
    </section>
  );
}
