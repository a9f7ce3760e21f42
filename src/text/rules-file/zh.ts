import type { en } from "./en.ts";

export const zh: typeof en = {
  faults: {
    "too-large": ({ megabytes }) => `文件太大了，上限是 ${megabytes} MB。`,
    empty: () => "这个文件是空的。",
    "not-text": () => "这不是纯文本文件。请另存为 UTF-8 纯文本。",
    "unknown-encoding": () => "这些字符无法识别。请把文件另存为 UTF-8。",
    runaway: () => "这里的嵌套、别名或条目远远超出了规则所需。",
    syntax: ({ near }) => `${near} 附近不是有效的 YAML 或 JSON。请检查冒号、引号、括号和缩进。`,
    "not-json": () => "这不是 Parlour 的对局记录：它不是有效的 JSON，或者不完整。",
    "second-document": () => "这里开始了第二套规则。一个文件只能放一套。",
    "not-switches": ({ near }) => `这里应是开关和它的值，例如“extends: classic”，却写着 ${near}。`,
    "is-record": () => "这是一份对局记录，不是一套规则。",
    twice: ({ key, firstLine }) => `“${key}”写了两次，第 ${firstLine} 行已经有了。`,
    "no-value": ({ key }) => `“${key}”没有值。请填上，或删掉这一行。`,
    "misspelt-switch": ({ key, meant }) => `没有名为“${key}”的开关。是不是想写“${meant}”？`,
    "other-game": ({ key, preset }) =>
      `“${key}”是另一个游戏的开关。要玩那个游戏，请写“extends: ${preset}”。`,
  },
  atLine: (line, words) => `第 ${line} 行：${words}`,
  didYouMean: (words, meant) => `${words}是不是想写“${meant}”？`,
};
