// First, so that each component's own styles win over these.
import "../../ui/base.css";
import { showPage } from "../../ui/Page.tsx";
import { Device } from "../Device.tsx";

void showPage(<Device />);

addEventListener("load", () => {
  // A site that cannot be kept still plays, and the next visit tries again.
  navigator.serviceWorker?.register("./sw.js").catch(console.warn);
});
