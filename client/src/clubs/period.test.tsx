import { equal } from "node:assert/strict";
import { mount } from "../../testing/page.tsx";
import type { ClubPage } from "../api/types.ts";
import { periodOf, PeriodSelect, showAllTime } from "./period.tsx";

const club = (id: string) => ({ id, games: 3, years: [{ year: 2027 }, { year: 2019 }] }) as ClubPage;

Deno.test("standings are for all time until a year is chosen in that club", async () => {
  using gran = await mount(<PeriodSelect club={club("ours")} />);
  equal(periodOf(club("ours")).year, null);
  const select = gran.screen.getByLabelText<HTMLSelectElement>("Period");
  select.selectedIndex = 1;
  select.dispatchEvent(new Event("change"));
  equal(periodOf(club("ours")).year, 2027);
  equal(periodOf(club("theirs")).year, null);
  showAllTime();
  equal(periodOf(club("ours")).year, null);
});
