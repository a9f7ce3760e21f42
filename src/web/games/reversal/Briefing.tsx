// The guide is short enough to be the briefing too.
export { Guide as Briefing } from "./Guide.tsx";
