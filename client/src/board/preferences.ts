import { computed } from "@preact/signals";
import { deviceScale, easy } from "../app/easy.ts";
import { remembered } from "../app/remembered.ts";

export const canSpeak = "speechSynthesis" in globalThis;
export const speech = remembered("speech", false);
export const speaking = computed(() => canSpeak && easy.value && speech.value);

/** How much larger than usual the table's text should be, where there is room. */
export const textScale = computed(() => easy.value ? Math.max(deviceScale, 1.6) : deviceScale);
