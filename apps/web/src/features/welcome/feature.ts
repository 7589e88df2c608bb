import type { Feature } from "../../app/feature.ts";
import { WelcomeGate } from "./WelcomeGate.tsx";

export default { slots: { welcome: WelcomeGate } } satisfies Feature;
