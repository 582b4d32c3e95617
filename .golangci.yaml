version: "2"

run:
  allow-serial-runners: true
  build-tags: [e2e, stress, sdks]

linters:
  default: standard
  enable:
    - bodyclose
    - containedctx
    - copyloopvar
    - errorlint
    - gocognit
    - gocritic
    - gosec
    - intrange
    - misspell
    - nilnil
    - noctx
    - nolintlint
    - revive
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions:
        - (io.Closer).Close
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    gocognit:
      min-complexity: 30
    misspell:
      ignore-rules: [mosquitto]
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      dot-import-whitelist:
        - github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest
  exclusions:
    presets: [std-error-handling]
    rules:
      # Tests run programs, use seeded random numbers and trust their own servers.
      - path: (_test\.go$|^test/)
        linters: [gosec]
      - path: _test\.go$
        linters: [revive]
        text: dot-imports
      # Its replacement needs apply configurations, which are not generated for our kinds.
      - linters: [staticcheck]
        text: NewSimpleClientset is deprecated

formatters:
  enable: [gci]
  settings:
    gci:
      sections: [standard, default, localmodule]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
