version: "2"

run:
  build-tags: [window]

linters:
  default: standard
  enable:
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 30
    misspell:
      mode: restricted
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [edgewise]
