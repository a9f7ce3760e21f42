// First, so that each component's own styles win over these.
import "../../ui/base.css";
import { showPage } from "../../ui/Page.tsx";
import { Device } from "../Device.tsx";

void showPage(<Device />);
