// The one script that a page names. It fetches the app, first the fills where they are needed, or
// else the sentence for a browser that is too old. Every browser must be able to read it, so it is
// ES5. plugin.js gives it FILES and NEEDS_FILLS.
var RELOAD_MS = 2000;

function fetchScript(address, type, then) {
  var script = document.createElement("script");
  script.type = type;
  script.src = address;
  script.onload = then;
  script.onerror = function () {
    setTimeout(function () {
      location.reload();
    }, RELOAD_MS);
  };
  document.head.appendChild(script);
}

function fetchApp() {
  fetchScript(FILES.app, "module");
}

// A television's name for its browser tells little, so each minimum is known by what came with it.
var isNewEnough =
  "noModule" in document.createElement("script") &&
  // Safari 15.4
  self.HTMLDialogElement &&
  // Chrome 87
  CSS.supports("inset", "0") &&
  // Firefox 115
  ([].toSorted || !CSS.supports("-moz-appearance", "none"));

if (!isNewEnough) fetchScript(FILES.tooOld, "");
else if (NEEDS_FILLS) fetchScript(FILES.fills, "", fetchApp);
else fetchApp();
