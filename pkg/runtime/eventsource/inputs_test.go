package eventsource

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

func TestAPodReportsRefusedCredentialsAndAbsentPaths(t *testing.T) {
	t.Parallel()
	p := newPod(t, bustest.JetStream(t), `
webhook:
  token: {port: PORT, endpoint: /token, authSecret: {name: s, key: secret}}
  open: {port: PORT, endpoint: /open, filter: {expression: body.totl > 1}}
github: {hub: {webhook: {port: PORT, endpoint: /hub}, organizations: [o], webhookSecret: {name: s, key: secret}}}
gitlab: {lab: {webhook: {port: PORT, endpoint: /lab}, secretToken: {name: s, key: secret}}}`, hookKeys("sesame")).start()
	await := func(path podstatus.FilterPath, routes ...podstatus.RouteAuth) {
		t.Helper()
		eventually(t, func(c *assert.CollectT) {
			inputs := p.health().Inputs
			assert.ElementsMatch(c, routes, slices.Collect(maps.Values(inputs.Routes)))
			assert.Equal(c, []podstatus.FilterPath{path}, slices.Collect(maps.Values(inputs.Paths)))
		})
	}

	p.post("/token", "{}")
	p.post("/hub", "{}", "X-Hub-Signature-256", "sha256=00")
	p.post("/lab", "{}", "X-Gitlab-Token", "other")
	p.post("/open", `{"total":2}`)
	hub := podstatus.RouteAuth{Part: "github/hub", Field: "webhookSecret", Wrong: true}
	await(podstatus.FilterPath{Part: "webhook/open", Path: "body.totl", Absent: 1}, hub,
		podstatus.RouteAuth{Part: "webhook/token", Field: "authSecret", Missing: 1}, podstatus.RouteAuth{Part: "gitlab/lab", Field: "secretToken", Wrong: true})

	p.post("/token", "{}", "Authorization", "Bearer sesame")
	p.post("/lab", "not JSON", "X-Gitlab-Token", "sesame")
	p.post("/open", `{"totl":0}`)
	await(podstatus.FilterPath{Part: "webhook/open", Path: "body.totl", Confirmed: true}, hub,
		podstatus.RouteAuth{Part: "webhook/token", Accepted: true}, podstatus.RouteAuth{Part: "gitlab/lab", Accepted: true})
}
