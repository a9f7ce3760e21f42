import type { en } from "./en.ts";

export const zh: typeof en = {
  title: "旁白与音效",
  offer: "打开旁白",
  resume: "点一下，恢复声音",
  soundOn: "旁白与音效：已打开",
  soundOff: "旁白与音效：已关闭",
  here: "在这台设备上播放",
  hereHint: "同在一室，开一台就够了。远程连线时，谁都可以开。",
  speech: "旁白语音",
  stings: "关键时刻的音效",
  night: "夜里的风雨声",
  nightHint: "可以盖住衣袖的动静。如果你们把动静也当线索，就关掉它。",
  voice: "嗓音",
  online: (name) => `${name}（需要联网）`,
  noVoice: "这台设备没有中文语音，旁白将只显示字幕。",
  check: "试音",
  checking: "晚上好。后排听得见吗？",
  checkHint: "没听到？请调高音量，并关闭静音。",
};
