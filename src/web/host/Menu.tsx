import type { JSX } from "preact";
import { afterText } from "../../text/messages/after.ts";
import { appText } from "../../text/messages/app.ts";
import { hostText } from "../../text/messages/host.ts";
import { useRollCall } from "../lobby/useRollCall.tsx";
import { chooseAgain } from "../session/bots.ts";
import { canParlourNarrate } from "../session/members.ts";
import { changeNarrator } from "../session/narrating.ts";
import { forget } from "../session/places.ts";
import {
  borrowersOf,
  inPlay,
  isAlone,
  isInCharge,
  memberById,
  type RoomProps,
} from "../session/room.ts";
import { goHome } from "../session/route.ts";
import { attempt } from "../ui/attempt.ts";
import { CommandButton } from "../ui/CommandButton.tsx";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import { useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { Switch } from "../ui/Switch.tsx";
import { Way } from "../ui/Way.tsx";
import "./host.css";

const EXTRA_SECONDS = 30;

export function Menu({ connection, open }: RoomProps): JSX.Element {
  const text = useText(hostText);
  const { playNext } = useText(appText).room;
  const { lobby } = useText(appText);
  const { lastGame, lastGameHint } = useText(afterText);
  const { me, room, view } = connection;
  const close = (): void => open(null);
  const playing = inPlay(connection);
  // Whoever is holding a shared phone may think that it is they who would leave.
  const isLent = borrowersOf(connection, me.id).length > 0;
  const leaveWhy = isLent ? text.leaveShared({ name: me.name ?? "" }) : text.leaveWhy;
  const leave = async (): Promise<void> => {
    // The server ends the connection of one who leaves, which may come before its answer.
    await connection.leave().catch((error) => connection.ended ?? Promise.reject(error));
    forget(connection.token);
    goHome();
  };
  return (
    <Sheet title={text.menu} onClose={close}>
      {playing && isInCharge(connection) && <MatchTools connection={connection} open={open} />}
      <div class="ways">
        <Way icon="book" title={text.rules} onClick={() => open({ type: "rules" })} />
        {isInCharge(connection) && (
          <Way icon="people" title={text.people} onClick={() => open({ type: "people" })} />
        )}
        {isInCharge(connection) && (
          <Way icon="seats" title={text.seats} onClick={() => open({ type: "seats" })} />
        )}
        {(me.name !== null || isInCharge(connection)) && (
          <Way
            icon="plus"
            title={isInCharge(connection) ? lobby.addPlayer : lobby.sharePhone}
            onClick={() => open({ type: "lending" })}
          />
        )}
        {room.matches > (view ? 1 : 0) && (
          <Way
            icon="save"
            title={lastGame}
            hint={lastGameHint}
            onClick={() => open({ type: "last-game" })}
          />
        )}
        <Way icon="cup" title={text.standings} onClick={() => open({ type: "standings" })} />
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
          hint={text.sitOutHint}
          checked={memberById(connection, me.id)?.sitsOut ?? false}
          onChange={(out) => attempt(() => connection.sitOut(me.id, out))}
        />
      )}
      <LanguageChoice />
      <CommandButton
        kind="quiet"
        label={text.leave}
        ask={[text.leaveAsk, leaveWhy]}
        work={leave}
        onDone={close}
      />
    </Sheet>
  );
}

function MatchTools({ connection, open }: RoomProps): JSX.Element {
  const text = useText(hostText);
  const { pause, resume } = useText(appText).room;
  const { clocks, paused, firstLeg, narrator } = connection.room;
  const close = (): void => open(null);
  const rollCall = useRollCall(connection);
  const dealAgain = (): Promise<void> => {
    close();
    return isAlone(connection) && !firstLeg ? chooseAgain(connection) : connection.dealAgain();
  };
  return (
    <section class="stack">
      <h3 class="eyebrow">{text.hosting}</h3>
      <div class="commands">
        {clocks.map(
          ({ step, phase, skippable }, at) =>
            // A narrator's console holds the night's picks, so a skip would draw a victim at random.
            skippable &&
            !(phase === "night" && narrator !== null) && (
              <CommandButton
                key={step}
                icon="skip"
                label={clocks.length > 1 ? text.skipTable({ table: at + 1 }) : text.skip}
                work={() => connection.skip(step)}
                onDone={close}
              />
            ),
        )}
        <CommandButton
          icon={paused ? "play" : "pause"}
          label={paused ? resume : pause}
          work={() => connection.pause(!paused)}
          onDone={close}
        />
        {clocks.some(({ totalMs }) => totalMs !== null) && (
          <CommandButton
            icon="plus"
            label={text.extend({ seconds: EXTRA_SECONDS })}
            work={() => connection.extend(EXTRA_SECONDS)}
            onDone={close}
          />
        )}
        {connection.me.narrator && canParlourNarrate(connection) && (
          <CommandButton
            label={text.stopNarrating}
            work={() => changeNarrator(connection, null)}
            onDone={close}
          />
        )}
        <CommandButton
          label={text.dealAgain}
          ask={[text.dealAgainAsk, text.dealAgainWhy]}
          work={async () => rollCall.first(dealAgain)}
          // The menu stays, for the roll call is drawn in it.
          onDone={() => {}}
        />
        <CommandButton
          label={text.abandon}
          ask={[text.abandonAsk, text.abandonWhy]}
          work={connection.abandon}
          onDone={close}
        />
      </div>
      {rollCall.sheet}
    </section>
  );
}
