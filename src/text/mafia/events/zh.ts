import type { Seat } from "../../../engine/game.ts";
import type { DayDecider, NightPick, Sparing } from "../../../games/mafia/events.ts";
import type { NightAct, RoleId } from "../../../games/mafia/rules.ts";
import { listOf } from "../../language.ts";
import type { Cast } from "./cast.ts";
import type { en } from "./en.ts";

const ACTS: Readonly<Record<NightAct, string>> = {
  kill: "选择袭击",
  heal: "守护了",
  investigate: "查验了",
  suspect: "怀疑",
};

const LYNCHED: Readonly<Record<DayDecider, string>> = {
  vote: "被投票出局",
  lot: "在平票后被抽签出局",
  verdict: "被举手表决出局",
};

const SPARED: Readonly<Record<Sparing, string>> = {
  passes: "弃权的人太多",
  "no-votes": "没有人投票",
  tie: "始终平票",
  verdict: "大家决定手下留情",
};

const causes: typeof en.causes = {
  "no-mafia": ({ sides }) => `${sides.mafia}已全部出局。`,
  "no-town": ({ sides }) => `${sides.town}已全部出局。`,
  parity: ({ sides }) => `${sides.town}的票数已经压不过他们了。`,
  "one-left": ({ sides }) => `${sides.town}只剩一人。`,
  "last-turn": ({ sides }) => `天亮时一对一，轮到${sides.town}动手。`,
  handshake: () => "一次握手定了胜负。",
  "no-handshake": () => "没有人及时握手。",
  stalemate: () => "三天三夜都没有人出局。",
};

const all = (seats: readonly Seat[], { who }: Cast): string => listOf("zh", seats.map(who));
const card = (role: RoleId | undefined, { names }: Cast): string =>
  role ? `身份是${names[role].one}。` : "";
const pick = ({ seat, act, target }: NightPick, { who }: Cast): string =>
  `${who(seat)}${ACTS[act]}${seat === target ? "自己" : who(target)}。`;

const events: typeof en.events = {
  dealt: ({ seat, role, partners }, cast) =>
    `${cast.who(seat)}是${cast.names[role].one}` +
    (partners.length > 0 ? `，同伴是${all(partners, cast)}。` : "。"),
  picked: pick,
  found: ({ seat, target, side, role }, { who, names }) =>
    `${who(seat)}得知${who(target)}` +
    (role ? `是${names[role].one}。` : `属于${names.sides[side]}阵营。`),
  "night-told": ({ round, picks, attacked, saved }, cast) =>
    [
      `第 ${round} 夜：`,
      ...picks.map((made) => pick(made, cast)),
      attacked === null
        ? "这一夜没有等到天亮。"
        : `${cast.who(attacked)}遭到袭击${saved ? "，但被救下了" : ""}。`,
    ].join(""),
  readied: ({ seat }, { who }) => `${who(seat)}准备好了。`,
  "night-fell": ({ round }) => `第 ${round} 夜降临。`,
  killed: ({ seat, role }, cast) => `${cast.who(seat)}在夜里遇害。${card(role, cast)}`,
  "quiet-night": () => "昨夜无人遇害。",
  "day-began": ({ round }) => `第 ${round} 天开始。`,
  "nominations-opened": () => "开始提名。",
  nominated: ({ seat, target, text }, { who, said }) => {
    if (target === null) return `${seat === null ? "抽签" : who(seat)}没有提名任何人。`;
    if (seat === null) return `${who(target)}被抽签提名。`;
    return `${who(seat)}提名了${who(target)}${text ? `：“${said(text)}”` : "。"}`;
  },
  "defence-opened": ({ candidates }, cast) => `${all(candidates, cast)}将依次辩护。`,
  defended: ({ seat, text }, { who, said }) =>
    text ? `${who(seat)}说：“${said(text)}”` : `${who(seat)}发言完毕。`,
  "ballot-opened": ({ candidates, revote }, cast) =>
    `${revote > 0 ? "重新投票" : "开始投票"}，候选人是${all(candidates, cast)}。`,
  voted: ({ seat, target }, { who }) =>
    target === null ? `${who(seat)}弃权。` : `${who(seat)}投给了${who(target)}。`,
  cast: ({ seat }, { who }) => `${who(seat)}已投票。`,
  tallied: ({ totals, passes }, { who }) => {
    const counts = totals
      .filter(({ votes }) => votes > 0)
      .sort((a, b) => b.votes - a.votes)
      .map(({ seat, votes }) => `${who(seat)} ${votes} 票`);
    if (passes > 0) counts.push(`弃权 ${passes} 票`);
    return `计票：${counts.length > 0 ? counts.join("，") : "无人投票"}。`;
  },
  tied: ({ seats }, cast) => `${all(seats, cast)}平票。`,
  lynched: ({ seat, by, role }, cast) => `${cast.who(seat)}${LYNCHED[by]}。${card(role, cast)}`,
  spared: ({ by }) => `无人出局：${SPARED[by]}。`,
  removed: ({ seat, role }, cast) => `${cast.who(seat)}离开了游戏。${card(role, cast)}`,
  showed: ({ seat, role }, { who, names }) => `${who(seat)}亮了牌：确实是${names[role].one}。`,
  claimed: ({ seat, role }, { who, names }) => `${who(seat)}自称是${names[role].one}。`,
  reported: ({ seat, target, side }, { who, names }) =>
    `${who(seat)}说${target === seat ? "自己" : who(target)}属于${names.sides[side]}阵营。`,
  "showdown-began": ({ mafia }, { names }) =>
    `终极对决开始：还剩两名好人和 ${mafia} 名${names.sides.mafia}。`,
  offered: ({ seat, target }, { who }) =>
    target === null ? `${who(seat)}收回了手。` : `${who(seat)}向${who(target)}伸出了手。`,
  shook: ({ seats }, cast) => `${all(seats, cast)}握手了。`,
  ended: ({ side, cause }, { names }) => `${names.sides[side]}获胜。${causes[cause](names)}`,
};

export const zh: typeof en = { events, causes };
