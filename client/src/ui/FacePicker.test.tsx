import { deepEqual, ok } from "node:assert/strict";
import { mount } from "../../testing/page.tsx";
import type { Me } from "../api/types.ts";
import { FacePicker } from "./FacePicker.tsx";

const me = { name: "Sam", face: null } as Me;

Deno.test("a tap on a face saves it", async () => {
  const saved: Me[] = [];
  using sam = await mount(<FacePicker me={me} onSaved={(me) => saved.push(me)} />, {
    answers: { "POST /api/me/face": (body: object) => ({ ...me, ...body }) },
  });
  await sam.tap(sam.screen.getByLabelText("Owl"));
  deepEqual(saved, [{ name: "Sam", face: "owl" }]);
});

Deno.test("a face that could not be saved is not shown as chosen", async () => {
  using sam = await mount(<FacePicker me={me} onSaved={() => ok(false)} />);
  await sam.tap(sam.screen.getByLabelText("Owl"));
  ok(sam.screen.getByLabelText<HTMLInputElement>("Your initial").checked);
});
