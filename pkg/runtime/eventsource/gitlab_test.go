package eventsource

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/test/standin/gitlab"
)

func gitlabSpec(baseURL, events string) string {
	return fmt.Sprintf(`gitlab: {in: {webhook: {port: PORT, endpoint: /in, url: "https://events.example"}, gitlabBaseURL: %q, events: [%s],
  projects: [team/my.app], groups: ["7"], accessToken: {name: s, key: token}, secretToken: {name: s, key: secret},
  enableSSLVerification: true, deleteHookOnFinish: true}}`, baseURL, events)
}

func TestGitLabsTokenIsCheckedWithoutAHookAndNeverReachesTheBus(t *testing.T) {
	t.Parallel()
	p := newPod(t, bustest.JetStream(t), `gitlab: {in: {webhook: {port: PORT, endpoint: /in}, secretToken: {name: s, key: secret}}}`, hookKeys("sesame")).start()

	assertAnswer(t, p.post("/in", "0"), http.StatusBadRequest, "X-Gitlab-Token")
	assertAnswer(t, p.post("/in", "0", "X-Gitlab-Token", "sesam"), http.StatusBadRequest, "X-Gitlab-Token")
	for _, delivery := range [][3]string{
		{"1", "Idempotency-Key", "a"}, {"1", "Idempotency-Key", "a"}, {"1", "Idempotency-Key", "b"},
		{"2", "X-Gitlab-Event-UUID", "u"}, {"2", "X-Gitlab-Event-UUID", "u"}, {"3", "X-Gitlab-Event-UUID", "u"},
		{"4", "X-Other", "x"}, {"4", "X-Other", "x"},
	} {
		assertAnswer(t, p.post("/in", delivery[0], delivery[1], delivery[2], "X-Gitlab-Token", "sesame"), http.StatusOK, "success")
	}

	require.Equal(t, []string{"1", "1", "2", "3", "4", "4"}, p.bodies())
	assert.Equal(t, "a", p.payloads()[0].Headers.Get("Idempotency-Key"))
	assert.NotContains(t, string(p.events()[0].Data), "sesame")
}

func TestAGitLabHookFollowsTheSpecUntilTheEventSourceIsDeleted(t *testing.T) {
	t.Parallel()
	const project, group = "projects/team/my.app", "groups/7"
	server, api, foreign := bustest.JetStream(t), gitlab.New("access", project, group), gitlab.Hook{URL: hookURL + "/other"}
	base := serve(t, api)
	api.Put(project, 0, foreign)
	api.Put(project, 0, foreign)
	awaitHook := func(want gitlab.Hook) {
		t.Helper()
		eventually(t, func(c *assert.CollectT) {
			assert.Equal(c, map[int]gitlab.Hook{1: foreign, 2: foreign, 3: want}, api.Hooks(project))
			assert.Equal(c, map[int]gitlab.Hook{4: want}, api.Hooks(group))
		})
	}

	first := newPod(t, server, gitlabSpec(base, "PushEvents, EmojiEvents"), hookKeys("one")).start()
	awaitHook(gitlab.Hook{URL: hookURL, Token: "one", EnableSSLVerification: true, PushEvents: true})
	awaitRounds(t, &api.Lists)
	assert.Zero(t, api.Updates.Load())
	first.stop()

	second := newPod(t, server, gitlabSpec(base, "IssuesEvents"), hookKeys("two")).start()
	edited := gitlab.Hook{URL: hookURL, Token: "two", EnableSSLVerification: true, IssuesEvents: true}
	awaitHook(edited)
	api.Put(group, 4, gitlab.Hook{URL: hookURL})
	awaitHook(edited)
	api.Down.Store(true)
	second.awaitFault("gitlab/in", "503")
	api.Down.Store(false)
	second.awaitHealth(podstatus.Health{Active: true})
	second.stop()

	newPod(t, nil, gitlabSpec(base, "IssuesEvents"), hookKeys("two")).launch(true).awaitHealth(podstatus.Health{Finished: true})
	assert.Equal(t, map[int]gitlab.Hook{1: foreign, 2: foreign}, api.Hooks(project))
	assert.Empty(t, api.Hooks(group))
}
