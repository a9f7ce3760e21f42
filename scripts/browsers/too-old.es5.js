// Tells a browser that it is too old, in ES5 and with styles of its own, since it may not read the
// page's. plugin.js gives it WORDS, by language.
var wanted = navigator.languages || [navigator.language || ""];
var words;
var at;
for (at = 0; at < wanted.length && !words; at++) {
  words = WORDS[wanted[at]] || WORDS[wanted[at].split("-")[0].toLowerCase()];
}
words = words || WORDS.en;

function add(parent, name, style, text) {
  var element = parent.appendChild(document.createElement(name));
  element.style.cssText = style;
  element.appendChild(document.createTextNode(text));
  return element;
}

document.documentElement.lang = words.tag;
document.documentElement.style.cssText = "background: #14101a; color: #f3e7cf";
var main = add(
  document.body,
  "main",
  "display: block; max-width: 30em; margin: 0 auto; padding: 3em 1.2em; font: 1.2em/1.5 sans-serif",
  ""
);
// Large on a television, where the browser can work it out.
main.style.fontSize = "calc(1em + 1vw)";
add(main, "h1", "margin: 0 0 0.6em; font: bold 1.6em/1.2 Georgia, serif", words.title);
add(main, "p", "margin: 0 0 1em", words.advice);
add(main, "p", "margin: 0", words.needs);
