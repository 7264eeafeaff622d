# Ink on slate.
format: 1
dark: true
colors:
  background: "#14171f"
  surface: "#1c202b"
  panel: "#272c3a"
  foreground: "#dde1ea"
  muted: "#8890a4"
  line: "#3a4154"
  selection: "#2d3a58"
  primary: "#82aaff"
  accent: "#c9a5ff"
  success: "#8fd6a0"
  warning: "#f0c674"
  error: "#ff8a8a"
  severity-1: "#7fd0d8"
  severity-2: "#f5b662"
  severity-3: "#ff8088"
