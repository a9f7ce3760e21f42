import { listOf } from "../../language.ts";
import type { en } from "./en.ts";

export const zh: typeof en = {
  title: "你的牌",
  hold: "按住查看你的牌",
  holdToWatch: "按住查看所有秘密",
  calls: { tapped: "按住确认你的选择", morning: "按住看看有无新消息" },
  toggle: "让我的牌保持翻开",
  wins: "如何获胜",
  partners: "你的同伴",
  findings: "你的查验结果",
  withSide: (side) => `${side}阵营`,
  voted: (name) => `你投给了${name}。`,
  passed: "你弃权了。",
  noHandshake: (name) => `${name}是你的同伴，你们不能握手。`,
  tonight: {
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
    found: (name, side) => `${name}属于${side}阵营。`,
    final: "每晚只能查验一次，不能再改。",
    pickAgain: "松开手，点“重新选”。",
    refused: {
      "not-yourself": "刚才那一下不算：不能选自己。",
      "no-self-heal": "刚才那一下不算：不能选自己。",
      "not-a-partner": (name) => `刚才那一下不算：${name}是你的同伴。`,
      "no-repeat-heal": (name) => `刚才那一下不算：你昨晚守护过${name}。`,
    },
    refusedOtherwise: "刚才那一下不算。",
    chose: (pickers, name) => `${listOf("zh", pickers)}选了${name}。`,
    undecided: (names) => `还没选：${listOf("zh", names)}。`,
    follow: (name) => `同意的话，松开手点${name}。`,
    mostPicked: "你们选得最多的人会遭到袭击。",
    disagree: "你们都选同一个人，天才会亮。",
  },
  badge: {
    show: "向大家亮牌",
    slide: "滑到这里再松手，不能反悔。",
    final: "不能反悔。",
  },
  ghost: { picks: (name) => `选了${name}` },
};
