import { call } from "../backend/client";
import { navigation } from "./navigation.svelte";

export async function openSample() {
  const { paper } = await call("open_sample", {});
  await navigation.reveal({ kind: "paper", id: paper });
}
