import type { en } from "./en.ts";

export const zh: typeof en = {
  tagline: "发牌、讲故事、守住每个秘密。人人都能上桌。",
  pick: "开一局",
  players: (least) => `${least} 人起`,
  playersEither: (few, many) => `${few} 或 ${many} 人`,
  backTo: (code) => `回到房间 ${code}`,
  open: "开设房间",
  otherWays: "或者换种方式开始",
  asScreen: "把这台设备当作公共屏幕",
  asScreenHint: "适合电脑或电视，大家用手机玩。",
  alone: "自己和机器人玩",
  aloneHint: "熟悉玩法，或试试自定规则。",
  aloneName: "客人",
  practice: "边玩边学",
  practiceHint: "在这台设备上跟着提示玩第一局。",
  more: "更多玩法",
  openRecord: "打开保存的对局",
  openRecordHint: "以任何一位玩家的视角逐步回看。",
  showRoom: "在这块屏幕上显示房间",
  showRoomHint: "电视只显示牌桌，绝不泄露秘密。",
  show: "显示房间",
};
