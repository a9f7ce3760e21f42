import type { en } from "./en.ts";

export const zh: typeof en = {
  close: "关闭",
  cancel: "取消",
  you: "你",
  out: "已出局",
  notLoaded: "这部分没有加载出来，请检查网络。",
  tryAgain: "再试一次",
  broken: "这个页面出了点问题，你的座位还在。",
  failed: "没有成功，请再试一次。",
  unreachable: "连不上 Parlour。这台设备和房主在同一个网络里吗？",
  copy: "复制链接",
  copied: "链接已复制。",
  copyByHand: "链接已选中，请手动复制。",
  timeLeft: "剩余时间",
  paused: "已暂停",
  players: "玩家",
  guide: "怎么玩",
  language: "语言",
};
