package eventsource

import (
	"crypto/rand"
	"crypto/rsa"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/util/keyutil"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/endpoint"
	"github.com/millrace-dev/millrace/test/standin/github"
)

const (
	hookURL   = "https://events.example/in"
	withToken = "apiToken: {name: s, key: token}, repositories: [{owner: team, names: [app]}]"
)

func serve(t *testing.T, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func githubSpec(baseURL, fields string) string {
	return fmt.Sprintf(`github: {in: {webhook: {port: PORT, endpoint: /in, url: "https://events.example/"},
  githubBaseURL: %q, active: true, contentType: json, webhookSecret: {name: s, key: secret}, %s}}`, baseURL, fields)
}

func githubHook(secret string, events ...string) github.Hook {
	return github.Hook{Active: true, Events: events, Config: github.Config{URL: hookURL, ContentType: "json", InsecureSSL: "0", Secret: secret}}
}

func hookKeys(secret string) map[string]string {
	return map[string]string{"token": "access", "secret": secret}
}

func awaitRounds(t *testing.T, lists *atomic.Int64) {
	t.Helper()
	want := lists.Load() + 6
	require.Eventually(t, func() bool { return lists.Load() >= want }, patience, tick)
}

func TestGitHubDeliveriesAreVerifiedAndStoredOnce(t *testing.T) {
	t.Parallel()
	p := newPod(t, bustest.JetStream(t), `github:
  in: {webhook: {port: PORT, endpoint: /in}, organizations: [team], webhookSecret: {name: s, key: secret}, metadata: {zone: a}}
  open: {webhook: {port: PORT, endpoint: /open}, organizations: [team]}`, hookKeys("one")).start()
	deliver := func(path, id, body, secret string, headers ...string) answer {
		return p.post(path, body, append(headers, "X-GitHub-Event", "push", "X-GitHub-Delivery", id, "X-Hub-Signature-256", github.Signature(secret, body))...)
	}

	assertAnswer(t, p.post("/in", "{}"), http.StatusBadRequest, "signature")
	assertAnswer(t, deliver("/in", "1", "{}", "two"), http.StatusBadRequest, "signature")
	assertAnswer(t, deliver("/in", "1", "[]", "one"), http.StatusBadRequest, "not a JSON object")
	assertAnswer(t, deliver("/in", "1", "a=b", "one", "Content-Type", endpoint.FormType), http.StatusBadRequest, "payload")
	for _, got := range []answer{
		deliver("/in", "1", `{ "ref": "main" }`, "one"),
		deliver("/in", "1", `{ "ref": "main" }`, "one"),
		deliver("/in", "2", "payload="+url.QueryEscape("{ }"), "one", "Content-Type", endpoint.FormType),
		deliver("/open", "1", "{}", "any"),
	} {
		assertAnswer(t, got, http.StatusOK, "success")
	}

	require.Equal(t, []string{
		`{"ref":"main","X-GitHub-Delivery":"1","X-GitHub-Event":"push"}`,
		`{"X-GitHub-Delivery":"2","X-GitHub-Event":"push"}`,
		`{"X-GitHub-Delivery":"1","X-GitHub-Event":"push"}`,
	}, p.bodies())
	assert.Equal(t, []string{"push"}, p.payloads()[0].Headers["X-Github-Event"])
	assert.Equal(t, map[string]string{"zone": "a"}, p.payloads()[0].Metadata)
}

func TestReplicasKeepOneGitHubHookThroughRestartsAndEdits(t *testing.T) {
	t.Parallel()
	server, api := bustest.JetStream(t), github.New("access", "team/app")
	base := serve(t, api)
	var replicas []*testPod
	for range 3 {
		replicas = append(replicas, newPod(t, server, githubSpec(base, withToken+", events: [push], deleteHookOnFinish: true"), hookKeys("one")).launch(false))
	}
	awaitRounds(t, &api.Lists)
	assert.Equal(t, map[int]github.Hook{1: githubHook("one", "push")}, api.Hooks("team/app"))
	assert.Zero(t, api.Updates.Load(), "a hook that is as wanted is not written to")

	newPod(t, server, githubSpec(base, withToken+", events: [push]"), hookKeys("two")).start()
	for _, replica := range replicas {
		replica.stop()
	}
	awaitHooks := func(want map[int]github.Hook) {
		t.Helper()
		eventually(t, func(c *assert.CollectT) { assert.Equal(c, want, api.Hooks("team/app")) })
	}
	awaitHooks(map[int]github.Hook{1: githubHook("two", "push")})

	api.Put("team/app", 1, githubHook("two", "issues"))
	awaitHooks(map[int]github.Hook{1: githubHook("two", "push")})
	api.Delete("team/app", 1)
	awaitHooks(map[int]github.Hook{2: githubHook("two", "push")})
}

func TestAnAppAdoptsTheOldestHookWithItsURLAndLeavesOthersAlone(t *testing.T) {
	t.Parallel()
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	require.NoError(t, err)
	pem, err := keyutil.MarshalPrivateKeyToPEM(key)
	require.NoError(t, err)
	api, foreign := github.New("access", "team"), github.Hook{Config: github.Config{URL: hookURL + "/other"}}
	api.Install(7, 8, &key.PublicKey)
	for _, hook := range []github.Hook{foreign, foreign, githubHook("old", "issues"), foreign, githubHook("old", "push")} {
		api.Put("team", 0, hook)
	}

	newPod(t, bustest.JetStream(t), githubSpec(serve(t, api),
		"organizations: [team], events: ['*'], githubApp: {appID: 7, installationID: 8, privateKey: {name: s, key: pem}}"),
		map[string]string{"pem": string(pem), "secret": "one"}).start()

	eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, map[int]github.Hook{1: foreign, 2: foreign, 3: githubHook("one", "*"), 4: foreign, 5: githubHook("old", "push")}, api.Hooks("team"))
	})
}

func TestAHookThatCannotBeRegisteredIsAFaultAndHoldsUpNothing(t *testing.T) {
	t.Parallel()
	api := github.New("access", "team/app")
	p := newPod(t, bustest.JetStream(t), githubSpec(serve(t, api),
		"apiToken: {name: s, key: token}, repositories: [{owner: team, names: [typo, app]}], events: [push]"), hookKeys("one")).start()

	p.awaitFault("github/in", "register the hook of repos/team/typo: 404 Not Found")

	assert.Len(t, api.Hooks("team/app"), 1)
	assertAnswer(t, p.post("/in", "{}", "X-Hub-Signature-256", github.Signature("one", "{}")), http.StatusOK, "success")
}

func TestRemovalNeedsNoBusAndRetriesUntilTheHookIsGone(t *testing.T) {
	t.Parallel()
	api, foreign := github.New("access", "team/app"), github.Hook{Config: github.Config{URL: hookURL + "/other"}}
	api.Put("team/app", 0, foreign)
	api.Put("team/app", 0, githubHook("one", "push"))
	base := serve(t, api)

	newPod(t, nil, githubSpec(base, withToken+", events: [push]"), hookKeys("one")).launch(true).awaitHealth(podstatus.Health{Finished: true})
	require.Len(t, api.Hooks("team/app"), 2, "without deleteHookOnFinish it stays")

	api.Down.Store(true)
	p := newPod(t, nil, githubSpec(base,
		"apiToken: {name: s, key: token}, repositories: [{owner: team, names: [deleted, app]}], events: [push], deleteHookOnFinish: true"), hookKeys("one"))
	p.launch(true).awaitFault("github/in", "503")
	assert.True(t, p.isReady())
	assert.False(t, p.health().Finished)
	assert.Zero(t, p.post("/in", "{}").status)

	api.Down.Store(false)
	p.awaitHealth(podstatus.Health{Finished: true})
	assert.Equal(t, map[int]github.Hook{1: foreign}, api.Hooks("team/app"))
}

func TestASpecWithoutActiveTurnsNoHookOff(t *testing.T) {
	t.Parallel()
	api := github.New("access", "team/app", "team/new")
	api.Put("team/app", 0, githubHook("old", "push"))
	spec := githubSpec(serve(t, api), "apiToken: {name: s, key: token}, repositories: [{owner: team, names: [app, new]}], events: [push]")

	newPod(t, bustest.JetStream(t), strings.Replace(spec, "active: true,", "", 1), hookKeys("one")).start()

	awaitRounds(t, &api.Lists)
	assert.Equal(t, map[int]github.Hook{1: githubHook("one", "push")}, api.Hooks("team/app"))
	require.Len(t, api.Hooks("team/new"), 1)
	for _, hook := range api.Hooks("team/new") {
		assert.False(t, hook.Active)
	}
}
