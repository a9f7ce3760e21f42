// Before the deal, the guide is shown with tonight's count of each role.
export { Guide as Briefing } from "./Guide.tsx";
