import type { en } from "./en.ts";

export const zh: typeof en = {
  chat: "聊天",
  unread: (count) => `${count} 条未读`,
  channel: "频道",
  channels: {
    table: { title: "全桌", who: "所有人都看得到。" },
    mafia: { title: "私聊", who: "只有你的同伙和主持人看得到。" },
    ghosts: { title: "幽灵", who: "活着的玩家看不到。" },
  },
  message: "消息",
  send: "发送",
  empty: "还没有人说话。",
  prompt: "说点什么……",
  hushed: "夜深了，只有坏人能私聊。",
  closed: "你现在不能在这里发言。",
  untilDawn: "天亮之前你不能在这里发言。",
  now: (phase) => `当前：${phase}`,
  lookUp: "有新情况，快看游戏",
  nameless: "房主",
  haunt: "吓吓活人",
  exclamations: { gasp: "惊呼", laugh: "大笑", groan: "哀叹", cheer: "欢呼", hmm: "嗯……" },
};
