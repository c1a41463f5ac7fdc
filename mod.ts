export { pieces } from "./src/enumerate/pieces.ts";
