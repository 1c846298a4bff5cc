# With --force-exclude, files that are not the pack's, such as requirements.txt, are passed over.
- id: wayout-lint
  name: wayout lint
  description: Find mistakes in levels, and prove that each can be beaten.
  entry: wayout lint --force-exclude --format concise
  language: node
  files: (?i)\.(txt|json)$
  require_serial: true

- id: wayout-fmt
  name: wayout fmt
  description: Rewrite maps as UTF-8 with LF and aligned columns.
  entry: wayout fmt --force-exclude
  language: node
  files: (?i)\.txt$
  require_serial: true
