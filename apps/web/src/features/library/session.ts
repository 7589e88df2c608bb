export { showProgress } from "../../store/progress.ts";
export { useStore as useSession } from "../../store/store.ts";
