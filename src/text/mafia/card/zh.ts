import { listOf } from "../../language.ts";
import type { en } from "./en.ts";

export const zh: typeof en = {
  title: "你的牌",
  hold: "按住查看你的牌",
  holdToWatch: "按住查看所有秘密",
  toggle: "让我的牌保持翻开",
  wins: "如何获胜",
  partners: "你的同伴",
  alone: "你独自行动。",
  findings: "你的查验结果",
  withSide: (side) => `${side}阵营`,
  out: "已出局",
  tonight: {
    title: "今晚",
    todo: {
      kill: "松开手，点你要下手的人。",
      heal: "松开手，点你要守护的人。",
      investigate: "松开手，点你要查验的人。点了就不能改。",
      suspect: "松开手，点一个你怀疑的人。",
    },
    done: {
      kill: (name) => `你选了${name}。`,
      heal: (name) => `你在守护${name}。`,
      investigate: (name) => `你查验了${name}。`,
      suspect: (name) => `你怀疑${name}。`,
    },
    missed: (name) => `你点${name}的那一下不算数。`,
    notYourself: "不能选自己。",
    notAPartner: "那是你的同伴。",
    notAgain: "你昨晚守护过这个人。",
    chose: (pickers, name) => `${listOf("zh", pickers)}选了${name}。`,
    undecided: (names) => `还没选：${listOf("zh", names)}。`,
    disagree: "你们都选同一个人，天才会亮。",
  },
  badge: {
    show: "向大家亮牌",
    how: "把手指滑到这里再松开。亮牌后不能收回。",
  },
  ghost: {
    rest: "其余的人",
    nights: "之前的夜晚",
  },
};
