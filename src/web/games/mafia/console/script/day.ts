// A day settled by a show of hands. It reads only public facts, so a device on the table runs it
// too.
import type { MafiaView } from "../../../../../games/mafia/parts.ts";
import { eventsOf, livingOf, since } from "../../facts.ts";
import { buttons, oneOf, picture, type Script } from "./cue.ts";
import { type Day, showOfHands, type Verdict } from "./hands.ts";
import { linesFor } from "./news.ts";
import { type Prompter, withoutPhones } from "./prompter.ts";

export function* dayScript(prompter: Prompter, view: MafiaView): Script {
  const { text, screens, who } = prompter;
  const eyebrow = `${screens.day({ round: view.round })} · ${screens.alive({ count: livingOf(view).length })}`;
  const ballots = eventsOf(since(view, "day-began"), "ballot-opened").length;
  const id = `day/${view.round}/${view.phase}/${ballots}`;
  const day: Day = {
    prompter,
    view,
    cue: (key, cue) => ({ ...cue, id: `${id}/${key}`, time: "day", eyebrow }),
  };
  const counts = yield* view.phase === "discuss" ? talk(day) : watchPhones(day);
  const { target, count } = yield* counts ? showOfHands(day) : askVerdict(day);
  yield day.cue("verdict", {
    title: target === null ? screens.beat.nobody : text.day.goes({ name: who(target) }),
    aside: target === null ? undefined : text.cannotHide,
    show: count ?? (target === null ? picture("no-lynch") : { type: "players", seats: [target] }),
    ask: buttons({ label: text.day.announce, grave: true, moves: [{ type: "verdict", target }] }),
  });
}

/** Says whether hands are to be counted. */
function* talk({ prompter, view, cue }: Day): Script<boolean> {
  const { text, screens } = prompter;
  const allHavePhones = withoutPhones(prompter, view).length === 0;
  const onPhones = allHavePhones && {
    label: text.day.onPhones,
    moves: [{ type: "advance" } as const],
  };
  const [choice] = yield cue("talk", {
    title: screens.titles.discuss,
    ...linesFor(prompter, view),
    aside: text.day.talk,
    show: picture("phones-down"),
    ask: buttons(onPhones, text.day.hands, text.day.straight),
  });
  return choice === (onPhones ? 1 : 0);
}

/** The players have gone on by themselves, and the narrator may take the day back. */
function* watchPhones({ prompter, view, cue }: Day): Script<boolean> {
  const { text, screens } = prompter;
  const { phase } = view;
  const label = phase === "vote" ? text.day.closeBallot : text.day.moveOn;
  yield cue("phones", {
    title: phase === "over" ? "" : screens.titles[phase],
    ...linesFor(prompter, view),
    aside: phase === "vote" ? text.day.ballotAside : text.day.phonesAside,
    show: { type: "board" },
    ask: buttons({ label, moves: [{ type: "advance" }], grave: phase === "vote" }, text.day.hands),
  });
  return true;
}

function* askVerdict({ prompter: { text }, view, cue }: Day): Script<Verdict> {
  const ask = oneOf(livingOf(view), { none: text.nobody });
  const [target = null] = yield cue("who", { title: text.day.whoGoes, ask });
  return { target };
}
