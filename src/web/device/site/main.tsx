import "../../look/base.css";
import { render } from "preact";
import { Page } from "../../look/Page.tsx";
import { Device } from "../Device.tsx";

document.body.replaceChildren();
render(
  <Page>
    <Device />
  </Page>,
  document.body,
);
