package sourcespec

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

func httpSpec(t *testing.T, text string) *eventsv1alpha1.EventSourceSpec {
	var spec eventsv1alpha1.EventSourceSpec
	require.NoError(t, yaml.UnmarshalStrict([]byte(text), &spec), text)
	return &spec
}

const (
	httpRoute      = `port: "80", endpoint: /a`
	httpTLS        = `serverCertSecret: {name: s, key: c}, serverKeySecret: {name: s, key: k}`
	signed         = `webhookSecret: {name: s, key: w}, `
	withToken      = `secretToken: {name: s, key: w}, `
	registeredHook = `webhook: {` + httpRoute + `, url: "https://example.com"}`
	githubOrg      = signed + registeredHook + `, organizations: [o], apiToken: {name: s, key: t}, active: true`
	gitlabProject  = withToken + registeredHook + `, projectID: "1", accessToken: {name: s, key: t}, gitlabBaseURL: "https://example.com"`
)

func TestHTTPSourcesGetOneFindingForEachMistake(t *testing.T) {
	const invalid, unsupported, warning = 0, 1, 2
	for _, c := range []struct {
		kind       int
		want, spec string
	}{
		{invalid, "webhook.a.port: is required", `webhook: {a: {endpoint: /a}}`},
		{invalid, "webhook.a.endpoint: is required", `webhook: {a: {port: "80"}}`},
		{invalid, "1 to 65535", `webhook: {a: {port: "65536", endpoint: /a}}`},
		{invalid, "1 to 65535", `webhook: {a: {port: http, endpoint: /a}}`},
		{invalid, "port: is 7777", `webhook: {a: {port: "7777", endpoint: /a}}`},
		{invalid, "without a query", `webhook: {a: {port: "80", endpoint: "/a?b"}}`},
		{invalid, "without a query", `webhook: {a: {port: "80", endpoint: /a//b}}`},
		{unsupported, "pattern", `webhook: {a: {port: "80", endpoint: "/a/{id}"}}`},
		{invalid, "one of GET, POST", `webhook: {a: {` + httpRoute + `, method: PUT}}`},
		{invalid, "maxPayloadSize: is 0", `webhook: {a: {` + httpRoute + `, maxPayloadSize: 0}}`},
		{warning, "taken as 67108864", `webhook: {a: {` + httpRoute + `, maxPayloadSize: 1000000000}}`},
		{invalid, "set together", `webhook: {a: {` + httpRoute + `, serverCertSecret: {name: s, key: c}}}`},
		{invalid, "filter.expression: cannot be used", `webhook: {a: {` + httpRoute + `, filter: {expression: "a =="}}}`},
		{invalid, "filter.expression: is required", `webhook: {a: {` + httpRoute + `, filter: {}}}`},
		{invalid, "as gitlab/b does", `{webhook: {a: {port: "080", endpoint: a}}, gitlab: {b: {` + withToken + `webhook: {` + httpRoute + `}}}}`},
		{invalid, "only one of them has TLS", `webhook: {a: {` + httpRoute + `}, b: {port: "80", endpoint: /b, ` + httpTLS + `}}`},
		{invalid, "another certificate", `webhook: {a: {` + httpRoute + `, ` + httpTLS + `},
			b: {port: "80", endpoint: /b, serverCertSecret: {name: t, key: c}, serverKeySecret: {name: t, key: k}}}`},
		{invalid, "github.a.webhook: is required", `github: {a: {organizations: [o]}}`},
		{invalid, "either repositories or organizations", `github: {a: {` + signed + `webhook: {` + httpRoute + `}}}`},
		{invalid, "either repositories or organizations", `github: {a: {` + githubOrg + `, events: [push], owner: o, repository: r}}`},
		{invalid, "events: is required", `github: {a: {` + githubOrg + `}}`},
		{invalid, "githubBaseURL: is required", `github: {a: {` + githubOrg + `, events: [push], githubUploadURL: "https://example.com"}}`},
		{invalid, "githubBaseURL: must be a URL", `github: {a: {` + githubOrg + `, events: [push], githubBaseURL: example.com}}`},
		{invalid, "githubApp.appID: is required", `github: {a: {` + signed + registeredHook + `, organizations: [o], events: [push], active: true,
			githubApp: {installationID: 1, privateKey: {name: s, key: k}}}}`},
		{warning, "inactive", `github: {a: {` + signed + registeredHook + `, organizations: [o], events: [push], apiToken: {name: s, key: t}}}`},
		{warning, "webhook.metadata", `github: {a: {` + signed + `organizations: [o], webhook: {` + httpRoute + `, metadata: {a: b}}}}`},
		{invalid, "events: is required", `gitlab: {a: {` + gitlabProject + `}}`},
		{invalid, `events[1]: is "push"`, `gitlab: {a: {` + gitlabProject + `, events: [PushEvents, push]}}`},
		{warning, "deleteHookOnFinish: needs webhook.url", `gitlab: {a: {` + withToken + `webhook: {` + httpRoute + `}, deleteHookOnFinish: true}}`},
		{warning, "github.a.webhookSecret: is not set", `github: {a: {organizations: [o], webhook: {` + httpRoute + `}}}`},
		{warning, "gitlab.a.secretToken: is not set", `gitlab: {a: {webhook: {` + httpRoute + `}},
			b: {webhook: {port: "80", endpoint: /b, authSecret: {name: s, key: t}}}}`},
	} {
		var findings check.Findings
		Check(findings.At("spec"), httpSpec(t, c.spec))
		byKind := [][]check.Finding{findings.Invalid, findings.Unsupported, findings.Warnings}
		if assert.Len(t, slices.Concat(byKind...), 1, c.spec) && assert.Len(t, byKind[c.kind], 1, c.spec) {
			assert.Contains(t, byKind[c.kind][0].String(), c.want)
		}
	}
}

func TestRoutesMayShareAPortOrAPath(t *testing.T) {
	var findings check.Findings
	Check(findings.At("spec"), httpSpec(t, `webhook: {a: {`+httpRoute+`, `+httpTLS+`}, b: {port: "80", endpoint: /a/, `+httpTLS+`},
		c: {port: "81", endpoint: /a}, d: {port: "81", endpoint: /}}`))
	assert.Zero(t, findings)
}

func TestOnlyRegisteredHooksThatAskForItAreRemoved(t *testing.T) {
	for spec, want := range map[string]bool{
		`github: {a: {` + githubOrg + `, deleteHookOnFinish: true}}`:      true,
		`gitlab: {a: {` + gitlabProject + `, deleteHookOnFinish: true}}`:  true,
		`github: {a: {` + githubOrg + `}}`:                                false,
		`github: {a: {` + registeredHook + `, deleteHookOnFinish: true}}`: false,
	} {
		assert.Equal(t, want, Events(httpSpec(t, spec))[0].Hooks.Removed, spec)
	}
}
