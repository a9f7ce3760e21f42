import type { en } from "./en.ts";

export const zh: typeof en = {
  room: (code) => `房间 ${code}`,
  invited: "邀请你入座",
  name: "你的名字",
  join: "加入",
  watch: "只旁观",
  taken: "这里已经有人叫这个名字了。如果不是你，请换一个。",
  itIsMe: "那就是我：要回我的座位",
  code: "房间号",
  badCode: (length) => `房间号是 ${length} 个字母，不含元音。`,
  lost: "没有这个房间",
  lostHint: "请对照房主屏幕上的房间号。",
  entering: "正在找你的座位……",
  notIn: "还没进入房间",
  ended: "你已不在房间里",
  tryAgain: "再试一次",
  joinAgain: "重新加入",
  home: "回到 Parlour 首页",
};
