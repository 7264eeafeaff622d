# Ink on paper.
format: 1
dark: false
colors:
  background: "#fbf9f4"
  surface: "#f0ece2"
  panel: "#e3ded0"
  foreground: "#24272e"
  muted: "#676b76"
  line: "#c6c1b3"
  selection: "#d8e3f7"
  primary: "#2456b3"
  accent: "#7238b8"
  success: "#1d6f3a"
  warning: "#855700"
  error: "#b3202c"
  severity-1: "#0c6a75"
  severity-2: "#934d00"
  severity-3: "#b3202c"
