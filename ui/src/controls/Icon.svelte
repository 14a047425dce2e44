<script lang="ts" module>
  const PATHS = {
    add: "M12 5v14M5 12h14",
    again: "M20 12a8 8 0 1 1-2.6-5.9M20 3.5V8h-4.5",
    check: "M5 12.5l4.5 4.5L19 7.5",
    close: "M6 6l12 12M18 6L6 18",
    department: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
    delete: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5",
    doubt: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7.5V13M12 16.3v.2",
    download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
    essays: "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h4",
    exam: "M8 5H5v16h14V5h-3M8 3h8v4H8zM8.5 14l2.5 2.5 4.5-5",
    folder: "M3 5h6.5l2 3H21v11H3z",
    history: "M4 12a8 8 0 1 0 2.6-5.9M4 3.5V8h4.5M12 8v4.5l3 1.8",
    keyboard: "M2.5 6h19v12h-19zM6.5 10h.1M10.2 10h.1M13.8 10h.1M17.5 10h.1M8 14.3h8",
    mastery: "M4 4v16h16M8 15l3.5-4 3 2.5L20 7",
    paper: "M4 4h16v16H4zM4 9.5h16M4 14.5h16M9.5 4v16",
    pause: "M8.5 5v14M15.5 5v14",
    play: "M7 4.5v15l12-7.5z",
    pupil: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20.5c.5-4 3.5-5.5 7.5-5.5s7 1.5 7.5 5.5",
    redo: "M15 5l5 5-5 5M20 10H9a4.75 4.75 0 0 0 0 9.5h3",
    rename: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
    search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.3 15.3L20 20",
    settings: "M4 7h9M17 7h3M4 17h3M11 17h9M13 4.5h4v5h-4zM7 14.5h4v5H7z",
    undo: "M9 5l-5 5 5 5M4 10h11a4.75 4.75 0 0 1 0 9.5h-3",
    up: "M12 19V5M6 11l6-6 6 6",
    voice: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name, size = 16 }: { name: IconName; size?: number } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
