import "./look/base.css";
import { render } from "preact";
import { App } from "./App.tsx";
import { Page } from "./look/Page.tsx";

document.body.replaceChildren();
render(
  <Page>
    <App />
  </Page>,
  document.body,
);
