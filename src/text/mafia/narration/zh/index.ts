import { listOf } from "../../../language.ts";
import type { en } from "../en/index.ts";
import { classic } from "./classic.ts";
import { killer } from "./killer.ts";
import { midnightCrew } from "./midnight-crew.ts";
import { mob } from "./mob.ts";
import { werewolf } from "./werewolf.ts";

const ASKED = {
  townsperson: "",
  mafia: "今晚要对谁下手？",
  detective: "你要查验谁？",
  healer: "你要救谁？",
};

export const zh: typeof en = {
  tellers: { killer, werewolf, mob, "midnight-crew": midnightCrew, classic },
  calls: ({ names }) => ({
    closeEyes: "天黑请闭眼。",
    meet: `${names.mafia.title}请睁眼，互相确认同伴。`,
    wake: (role) => `${names[role].title}请睁眼。${ASKED[role]}`,
    sleep: (role) => `${names[role].title}请闭眼。`,
    openEyes: "天亮了，请睁眼。",
  }),
  ten: ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十"],
  join: (sentences) => sentences.join(""),
  welcome: (place) => `欢迎来到${place}。`,
  look: "请看自己的牌，别让旁人看见。",
  choose: "请低头，各选一个人。",
  discuss: "请开始讨论。",
  nominateThree: "谁该受审？请提名三个人。",
  backOne: "谁该受审？请各提一人，也可以不提。",
  accused: (who) => `受审的是${listOf("zh", who)}。`,
  defend: (who) => `${who}，请为自己辩护。`,
  vote: "请投票。",
  revote: "请重新投票。",
  between: (who) => `${who.slice(0, -1).join("、")}，还是${who.at(-1)}？`,
  tied: "平票。",
  byLot: "抽签决定。",
  was: (role) => `身份是${role}。`,
  showdown: "好人只剩两位，终极对决开始。",
  shake: "向你信任的人伸出手。一次握手，决定胜负。",
  unmasked: (gang, who) => `有请${gang}亮相：${listOf("zh", who)}。`,
};
