import "./Icon.css";

const paths = {
  back: "M15 5l-7 7 7 7",
  onward: "M9 5l7 7-7 7",
  speech: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4.5 12.5l5 5 10-11",
  menu: "M4 7h16M4 12h16M4 17h16",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  undo: "M9 14L4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  cards: "M11 3h7a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM5 8v10a3 3 0 0 0 3 3h7",
  key: "M11 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0h10v4M16.5 12v3",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0h18M12 3c-5.3 5-5.3 13 0 18 5.3-5 5.3-13 0-18",
  hand:
    "M12.3 4.2l7 1.6a1.5 1.5 0 0 1 1.1 1.8l-2.6 11.7a1.5 1.5 0 0 1-1.8 1.1l-7-1.6A1.5 1.5 0 0 1 7.9 17l2.6-11.7a1.5 1.5 0 0 1 1.8-1.1zM7 5.5l-3.3.9a1.5 1.5 0 0 0-1 1.8l2.2 8.3",
  person: "M16 7.5a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM4.5 21a7.5 6.5 0 0 1 15 0",
  people:
    "M12.5 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0zM2.5 20a6.5 5.5 0 0 1 13 0M16 5a3.2 3.2 0 0 1 0 6.2M18.5 15a5.5 5.5 0 0 1 3.5 5",
  book: "M12 6.5C10 4.5 6 4.3 3 5v13.5c3-.7 7-.5 9 1.5 2-2 6-2.2 9-1.5V5c-3-.7-7-.5-9 1.5V20",
  pencil: "M4 20l1-5L16.5 3.5l4 4L9 19zM14 6l4 4",
  screen: "M3 5h18v12H3zM8 21h8M12 17v4",
  target: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M7.5 12a4.5 4.5 0 1 0 9 0 4.5 4.5 0 0 0-9 0M12 12h.01",
  sliders:
    "M3 7h10a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M18 7h3M3 17h3a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M11 17h10",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  crown: "M5 19L3 7l5.5 4L12 4l3.5 7L21 7l-2 12z",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
