- id: spot-ai
  name: spot-ai
  description: Flag paste residue, style tells and hollow claims in manuscripts.
  entry: spot-ai check
  language: python
  files: '(?i)\.(md|markdown|qmd|rmd|tex|rst|docx)$'
  exclude: '(^|/)\.ai/'
  # One process sees all the files, so that an included file is not checked twice. It uses every core itself.
  require_serial: true
