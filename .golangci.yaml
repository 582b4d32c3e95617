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
    - depguard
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
    # The import rules of docs/architecture.md. An entry under allow is an exception to a wider one under deny.
    depguard:
      rules:
        base:
          list-mode: lax
          files: ['**/pkg/internal/base/**', '!$test']
          allow:
            - github.com/millrace-dev/millrace/pkg/internal/base/
            - github.com/millrace-dev/millrace/pkg/apis/
          deny:
            - {pkg: github.com/millrace-dev/millrace/pkg/, desc: base imports only base and the APIs}
        contract:
          list-mode: lax
          files: ['**/pkg/internal/contract/**', '!$test']
          allow:
            - github.com/millrace-dev/millrace/pkg/internal/base/
            - github.com/millrace-dev/millrace/pkg/internal/contract/
            - github.com/millrace-dev/millrace/pkg/apis/
          deny:
            - {pkg: github.com/millrace-dev/millrace/pkg/, desc: a contract imports only base and the APIs}
        sandbox:
          list-mode: lax
          files: ['**/pkg/internal/sandbox/**', '!$test']
          allow:
            - github.com/millrace-dev/millrace/pkg/internal/base/
            - github.com/millrace-dev/millrace/pkg/internal/sandbox
          deny:
            - {pkg: github.com/millrace-dev/millrace/pkg/, desc: a sandbox imports only base}
        rules:
          list-mode: lax
          files: ['**/pkg/internal/rules/**', '!$test']
          allow:
            - github.com/millrace-dev/millrace/pkg/internal/base/
            - github.com/millrace-dev/millrace/pkg/internal/contract/
            - github.com/millrace-dev/millrace/pkg/internal/sandbox
            - github.com/millrace-dev/millrace/pkg/internal/rules/
            - github.com/nats-io/nats-server/v2/conf$ # A parser, and no client.
            - github.com/millrace-dev/millrace/pkg/apis/
          deny:
            - {pkg: github.com/millrace-dev/millrace/pkg/, desc: rules import only the layers below them}
            - {pkg: k8s.io/client-go, desc: rules use no client}
            - {pkg: github.com/aws, desc: rules use no client}
            - {pkg: github.com/nats-io, desc: rules use no client}
            - {pkg: github.com/twmb, desc: rules use no client}
            - {pkg: github.com/openshift/library-go, desc: rules use no client}
        clients:
          list-mode: lax
          files: ['**/pkg/internal/client/**', '!$test']
          allow:
            - github.com/millrace-dev/millrace/pkg/internal/
            - github.com/millrace-dev/millrace/pkg/apis/
          deny:
            - {pkg: github.com/millrace-dev/millrace/pkg/, desc: a client imports only the layers below it}
        operator:
          list-mode: lax
          files: ['**/pkg/operator/**', '!$test']
          deny:
            - {pkg: github.com/millrace-dev/millrace/pkg/runtime, desc: the operator links no part of the data plane}
            - {pkg: github.com/millrace-dev/millrace/pkg/cmd, desc: commands import the operator}
        controllers:
          list-mode: lax
          files: ['**/pkg/operator/internal/**', '!$test']
          allow:
            - github.com/millrace-dev/millrace/pkg/operator/internal/framework/
            - github.com/millrace-dev/millrace/pkg/operator/internal/cluster
            - github.com/millrace-dev/millrace/pkg/operator/internal/shared/
            - github.com/millrace-dev/millrace/pkg/operator/internal/argo$
            - github.com/millrace-dev/millrace/pkg/operator/internal/config/monitoring$
            - github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq$
          deny:
            - {pkg: github.com/millrace-dev/millrace/pkg/operator/internal/, desc: controllers share code only through framework or cluster or shared}
        runtime:
          list-mode: lax
          files: ['**/pkg/runtime/**', '!$test']
          deny:
            - {pkg: github.com/millrace-dev/millrace/pkg/operator, desc: the data plane runs without the operator}
            - {pkg: github.com/openshift/library-go, desc: the data plane runs without the operator}
            - {pkg: github.com/millrace-dev/millrace/pkg/cmd, desc: commands import the data plane}
        sources:
          list-mode: lax
          files: ['**/pkg/runtime/internal/source/**', '!$test']
          allow:
            - github.com/millrace-dev/millrace/pkg/runtime/internal/source/backlog$
            - github.com/millrace-dev/millrace/pkg/runtime/internal/source/endpoint$
            - github.com/millrace-dev/millrace/pkg/runtime/internal/source/hooks$
            - github.com/millrace-dev/millrace/pkg/runtime/internal/source/redisclient$
          deny:
            - {pkg: github.com/millrace-dev/millrace/pkg/runtime/internal/source/, desc: sources share code only through their helpers}
            - {pkg: github.com/millrace-dev/millrace/pkg/runtime/internal/trigger, desc: a source knows no trigger}
            - {pkg: github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch, desc: a source only hands events to its pod}
        triggers:
          list-mode: lax
          files: ['**/pkg/runtime/internal/trigger/**', '!$test']
          allow:
            - github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/
          deny:
            - {pkg: github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/, desc: triggers share code only through trigger/internal}
            - {pkg: github.com/millrace-dev/millrace/pkg/runtime/internal/source, desc: a trigger knows no source}
            - {pkg: github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch, desc: a trigger only acts when its pod calls it}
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
      # The kind is spelt so.
      - linters: [revive]
        text: should be APIServerSource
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
