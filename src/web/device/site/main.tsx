import { showPage } from "../../ui/Page.tsx";
import "../../ui/base.css";
import { Device } from "../Device.tsx";

void showPage(<Device />);
