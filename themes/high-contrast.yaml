# White on black. Severities run from blue through yellow to orange, which stay apart in colour-blind sight.
format: 1
dark: true
colors:
  background: "#000000"
  surface: "#141414"
  panel: "#262626"
  foreground: "#ffffff"
  muted: "#b8b8b8"
  line: "#8a8a8a"
  selection: "#00366b"
  primary: "#7cc7ff"
  accent: "#ffffff"
  success: "#7cc7ff"
  warning: "#fff04d"
  error: "#ff9a4d"
  severity-1: "#7cc7ff"
  severity-2: "#fff04d"
  severity-3: "#ff9a4d"
