/** Strokes on a 16 × 16 grid. They are paths, not a font, so that an exported SVG needs nothing else. */
export const ICONS = {
  // Kinds
  branch: "M2 8h3.5C8 8 7.5 4 10 4h4M5.5 8C8 8 7.5 12 10 12h4M12 2l2 2-2 2M12 10l2 2-2 2",
  "short-circuit": "M1.5 11h3l6-5.5M11.5 11h3M4.5 10.5v1M11.5 10.5v1",
  sensor: "M4 2h8M4 14h8M5 2v2.5L11 11.5V14M11 2v2.5L5 11.5V14",
  trigger: "M9 1.5 3.5 9H8l-1 5.5L12.5 7H8z",
  mapped: "M5.5 3H3v10h2.5M10.5 3H13v10h-2.5M8 8v.01",
  setup: "M4 12l8-8M6 4h6v6",
  teardown: "M4 4l8 8M12 6v6H6",
  unknown: "M5.5 5.5a2.5 2.5 0 1 1 3.8 2.1C8.5 8.1 8 8.6 8 9.8M8 12.8v.01",
  dag: "M1.5 6.5h4v3h-4zM10.5 2h4v3h-4zM10.5 11h4v3h-4zM5.5 8H8M10.5 3.5H8v9h2.5",
  asset: "M3 4c0-2.7 10-2.7 10 0S3 6.7 3 4v8c0 2.7 10 2.7 10 0V4M3 8c0 2.7 10 2.7 10 0",
  // States
  success: "M3.5 8.5l3 3 6-7",
  failed: "M4 4l8 8M12 4l-8 8",
  upstream_failed: "M2.5 8h7M6.5 4.5 10 8l-3.5 3.5M13 3.5v9",
  skipped: "M3.5 4l4 4-4 4M8.5 4l4 4-4 4",
  running: "M5.5 4v8l7-4z",
  waiting: "M8 3.5V8.5l3.5 2",
  none: "M4.5 8h7",
  // Findings
  error: "M8 1.5a6.5 6.5 0 1 0 .01 0M8 4.8v4M8 11.2v.01",
  warning: "M8 2 1.5 13.5h13zM8 6.5v3M8 11.5v.01",
  info: "M8 1.5a6.5 6.5 0 1 0 .01 0M8 7.5v3.7M8 5v.01",
  // Controls
  "chevron-left": "M10 3.5 5.5 8l4.5 4.5",
  "chevron-right": "M6 3.5 10.5 8 6 12.5",
  "chevron-down": "M3.5 6 8 10.5 12.5 6",
  open: "M7 3H3v10h10V9M10 2.5h3.5V6M13.5 2.5 8 8",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  right: "M2.5 8h11M9.5 4l4 4-4 4",
  down: "M8 2.5v11M4 9.5l4 4 4-4",
  search: "M7 2.5a4.5 4.5 0 1 0 .01 0M10.3 10.3 14 14",
  more: "M3 7.5a.5.5 0 1 0 .01 0M8 7.5a.5.5 0 1 0 .01 0M13 7.5a.5.5 0 1 0 .01 0",
  reset: "M3 2.5V6h3.5M3.2 6A5.2 5.2 0 1 1 3 9.5",
  flask: "M5.5 2h5M6.5 2v4.5L2.8 13a.7.7 0 0 0 .6 1h9.2a.7.7 0 0 0 .6-1L9.5 6.5V2M4.5 10.5h7",
  focus: "M8 3.5a4.5 4.5 0 1 0 .01 0M8 1.5v4M8 10.5v4M1.5 8h4M10.5 8h4",
  code: "M5.5 4.5 2 8l3.5 3.5M10.5 4.5 14 8l-3.5 3.5",
} as const;

export type IconName = keyof typeof ICONS;
