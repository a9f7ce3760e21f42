import type { en } from "./en.ts";

const name = { label: "这套规则的名字" };

const mafia = {
  name,
  minPlayers: { label: "最少人数" },
  mafia: { label: "杀手人数" },
  "roles.detective": { label: "侦探人数" },
  "roles.healer": { label: "医生人数" },
  start: { label: "游戏开始于", values: { day: "白天", night: "夜晚" } },
  nightOrder: {
    label: "主持人叫醒各身份的顺序",
    values: { mafia: "杀手", healer: "医生", detective: "侦探" },
  },
  selfHeal: { label: "医生可以守护自己" },
  repeatHeal: { label: "医生可以连续两晚守护同一个人" },
  firstLook: { label: "侦探第一次查验得知", values: { side: "阵营", role: "确切身份" } },
  nominations: {
    label: "谁可能被投出局",
    values: {
      none: "任何人，无需提名",
      three: "最先被提名的三人",
      "up-to-three": "提名最多的三人",
    },
  },
  defence: { label: "被提名者依次辩护" },
  ballot: { label: "投票方式", values: { open: "公开", secret: "不记名" } },
  abstain: { label: "可以弃权" },
  revotes: { label: "平票后重投的次数" },
  tie: { label: "如果仍然平票", values: { lot: "抽签出局一人", nobody: "无人出局" } },
  reveal: {
    label: "何时翻开身份牌",
    values: { all: "每次有人出局", lynched: "仅在被投出局时", none: "从不" },
  },
  claims: { label: "报身份或报查验", values: { allowed: "允许", forbidden: "禁止" } },
  badge: { label: "侦探可以亮一次牌" },
  ending: {
    label: "杀手何时获胜",
    values: {
      parity: "人数不少于好人时",
      wipeout: "好人全部出局时",
      "down-to-one": "好人只剩一人时",
      "last-turn": "好人只剩一人时，天亮时一对一除外",
      showdown: "好人只剩两人时，由握手决定",
    },
  },
  ghosts: {
    label: "出局的玩家",
    values: { watch: "能看到一切", blind: "只能看到公开信息", exclaim: "能看到一切，还能惊呼" },
  },
  theme: {
    label: "用词和图画",
    values: {
      killer: "杀手",
      werewolf: "狼人",
      mob: "民众",
      "midnight-crew": "午夜帮",
      classic: "经典",
    },
  },
  narration: { label: "旁白", values: { brisk: "简洁", story: "讲故事" } },
  "names.mafia": { label: "你们对杀手的叫法" },
  "names.detective": { label: "你们对侦探的叫法" },
  "names.healer": { label: "你们对医生的叫法" },
  "names.townsperson": { label: "你们对平民的叫法" },
  "names.place": { label: "故事发生的地方" },
};

const reversal = {
  name,
  red: { label: "红牌何时能出", values: { "any-time": "随时", "empty-zone": "仅在真相区为空时" } },
  curse: { label: "诅咒落在", values: { blind: "盲抽的一张牌上", chosen: "看过手牌后选的一张上" } },
  seating: { label: "搭档的座位", values: { lot: "由抽签决定", opposite: "面对面" } },
  finalPairs: { label: "决赛中的搭档", values: { kept: "保持不变", redrawn: "重新抽签" } },
};

export const zh: typeof en = {
  games: { mafia, reversal },
  topics: {
    deck: "身份牌",
    night: "夜晚",
    day: "白天",
    dead: "出局之后",
    end: "胜负",
    words: "名字与故事",
    table: "牌桌",
    turn: "一个回合",
    cards: "特殊牌",
  },
};
