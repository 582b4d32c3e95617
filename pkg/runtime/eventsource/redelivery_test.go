package eventsource

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/contract/hooksecrets"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/test/standin/github"
	"github.com/millrace-dev/millrace/test/standin/gitlab"
)

const (
	repository = "team/app"
	project    = "projects/team/my.app"
)

// receive is a stand-in's way to the pod.
func (p *testPod) receive(header http.Header, body string) int {
	var pairs []string
	for name := range header {
		pairs = append(pairs, name, header.Get(name))
	}
	return p.post("/in", body, pairs...).status
}

// awaitDeliveries waits for the bus to hold these GitHub deliveries, each once.
func (p *testPod) awaitDeliveries(want ...string) {
	p.t.Helper()
	eventually(p.t, func(c *assert.CollectT) {
		var got []string
		for _, body := range p.bodies() {
			got = append(got, gjson.Get(body, "X-GitHub-Delivery").String())
		}
		assert.ElementsMatch(c, want, got)
	})
}

// withTable gives the pod the operator's table of secrets, which the test can replace.
func (p *testPod) withTable(table *atomic.Pointer[hooksecrets.Table]) *testPod {
	own := p.Keys
	p.Keys = func(ref keys.Ref) ([]byte, error) {
		if ref == hooksecrets.Ref {
			return table.Load().Encode(), nil
		}
		return own(ref)
	}
	return p
}

func attemptsAt(log []github.Attempt, key string) int {
	return len(slices.DeleteFunc(log, func(attempt github.Attempt) bool { return attempt.Key != key }))
}

func TestGitHubIsAskedForWhatFailedAlsoWhileNoPodRan(t *testing.T) {
	for owner, fields := range map[string]string{repository: withToken, "team": "apiToken: {name: s, key: token}, organizations: [team]"} {
		t.Run(owner, func(t *testing.T) {
			t.Parallel()
			server, api := bustest.JetStream(t), github.New("access", owner)
			spec, hook := githubSpec(serve(t, api), fields+", events: [push]"), api.Put(owner, 0, githubHook("one", "push"))
			api.Record(github.Attempt{Hook: hook, Key: "before the EventSource", Body: "{}", At: time.Now().Add(-2 * time.Hour)})
			api.Record(github.Attempt{Hook: hook, Key: "before its pod", Body: "{}", At: time.Now().Add(-30 * time.Minute)})
			first := newPod(t, server, spec, hookKeys("one"))
			first.options.Created = time.Now().Add(-time.Hour)
			api.Receive(first.receive)
			first.start().awaitDeliveries("before its pod")
			first.stop()

			want := []string{"before its pod"}
			for i := range 12 {
				want = append(want, fmt.Sprint(i))
				require.Zero(t, api.Send(owner, hook, fmt.Sprint(i), "{}"))
			}
			second := newPod(t, server, spec, hookKeys("one"))
			second.options.Created = first.options.Created
			api.Receive(second.receive)
			second.start().awaitDeliveries(want...)
			awaitRounds(t, &api.Lists)
			assert.Len(t, api.Log(hook), 1+2*len(want), "each was asked for once")
		})
	}
}

func TestADeliveryWhoseAnswerWasLostIsNotAskedForAgain(t *testing.T) {
	onEachBus(t, func(t *testing.T, on testBus) {
		api := github.New("access", repository)
		hook := api.Put(repository, 0, githubHook("one", "push"))
		p := newPod(t, on, githubSpec(serve(t, api), withToken+", events: [push]"), hookKeys("one")).start()
		api.Receive(func(header http.Header, body string) int {
			if status := p.receive(header, body); header.Get("X-GitHub-Delivery") != "stored" {
				return status
			}
			return 0
		})
		api.Send(repository, hook, "stored", "{}")
		api.Record(github.Attempt{Hook: hook, Key: "refused", Body: "{}", At: time.Now(), Status: http.StatusServiceUnavailable})

		p.awaitDeliveries("stored", "refused")
		awaitRounds(t, &api.Lists)
		assert.Equal(t, 1, attemptsAt(api.Log(hook), "stored"))
	})
}

func TestADeliveryThatIsRefusedForGoodIsGivenUpAndHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	server, api := bustest.JetStream(t), github.New("access", repository)
	spec, hook := githubSpec(serve(t, api), withToken+", events: [push]"), api.Put(repository, 0, githubHook("one", "push"))
	p := newPod(t, server, spec, hookKeys("one")).start()
	api.Receive(p.receive)
	require.Equal(t, http.StatusBadRequest, api.Send(repository, hook, "malformed", "[]"))
	api.Record(github.Attempt{Hook: hook, Key: "refused", Body: "{}", At: time.Now()})

	p.awaitDeliveries("refused")
	p.awaitFailed(1)
	assert.Contains(t, fmt.Sprint(p.ask(tapapi.List)), "delivery malformed of hook 1 of repos/team/app")
	p.stop()
	next := newPod(t, server, spec, hookKeys("one")).start()
	api.Receive(next.receive)
	awaitRounds(t, &api.Lists)
	next.awaitFailed(1)
	assert.Equal(t, 4, attemptsAt(api.Log(hook), "malformed"))
}

func TestARouteThatCannotBeReachedIsAFaultUntilTheDeliveriesArrive(t *testing.T) {
	t.Parallel()
	api := github.New("access", repository)
	hook := api.Put(repository, 0, githubHook("one", "push"))
	api.Send(repository, hook, "a", "{}")
	p := newPod(t, bustest.JetStream(t), githubSpec(serve(t, api), withToken+", events: [push]"), hookKeys("one")).start()

	p.awaitFault("github/in", "deliveries of repos/team/app keep failing")
	api.Receive(p.receive)
	p.awaitDeliveries("a")
	p.awaitHealth(podstatus.Health{Active: true})
}

func TestChecksThatFindNoChangeCostNothingAndLeaveAReserveForOthers(t *testing.T) {
	t.Parallel()
	api := github.New("access", repository)
	p := newPod(t, bustest.JetStream(t), githubSpec(serve(t, api), withToken+", events: [push]"), hookKeys("one")).start()
	awaitRounds(t, &api.Lists)
	counted := api.Counted.Load()
	awaitRounds(t, &api.Lists)
	assert.InDelta(t, counted, api.Counted.Load(), 1, "but for a request under way")

	api.Counted.Store(4900)
	p.awaitFault("github/in", "rate limit")
}

func TestADisabledGitLabHookIsRevivedAndItsFailuresAreSentAgainWithoutTheSample(t *testing.T) {
	t.Parallel()
	api := gitlab.New("access", project, "groups/7")
	healthy := gitlab.Hook{URL: hookURL, Token: "one", EnableSSLVerification: true, PushEvents: true}
	hook := api.Put(project, 0, healthy)
	for i := range 4 {
		require.Zero(t, api.Push(project, hook, fmt.Sprint(i)))
	}
	require.True(t, api.Hooks(project)[hook].IsDisabled())
	p := newPod(t, bustest.JetStream(t), gitlabSpec(serve(t, api), "PushEvents"), hookKeys("one")).start()

	p.awaitFault("gitlab/in", "GitLab has disabled it")
	api.Receive(p.receive)
	eventually(t, func(c *assert.CollectT) { assert.ElementsMatch(c, []string{"0", "1", "2", "3"}, p.bodies()) })
	p.awaitHealth(podstatus.Health{Active: true})
	assert.Equal(t, healthy, api.Hooks(project)[hook])
	assert.Equal(t, http.StatusOK, api.Push(project, hook, "4"))
	awaitRounds(t, &api.Lists)
	assert.Len(t, p.bodies(), 5)
}

func TestAGitLabHookThatAPodLeftInTheMiddleOfItsRevivalIsPutRight(t *testing.T) {
	t.Parallel()
	api := gitlab.New("access", project, "groups/7")
	hook := api.Put(project, 0, gitlab.Hook{URL: hookURL, Header: "X-Millrace-Probe"})
	newPod(t, bustest.JetStream(t), gitlabSpec(serve(t, api), "PushEvents"), hookKeys("one")).start()
	eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, gitlab.Hook{URL: hookURL, Token: "one", EnableSSLVerification: true, PushEvents: true}, api.Hooks(project)[hook])
	})
}

func TestNoDeliveryIsRefusedAtAnyStepOfARotation(t *testing.T) {
	hub, lab := github.New("access", repository), gitlab.New("access", project, "groups/7")
	hubHook, labHook := hub.Put(repository, 0, githubHook("one", "push")), lab.Put(project, 0, gitlab.Hook{URL: hookURL, Token: "one", PushEvents: true})
	for _, c := range []struct {
		event, spec string
		lists       *atomic.Int64
		secret      func() string
		headers     func(secret string) []string
	}{
		{
			"github/in", githubSpec(serve(t, hub), withToken+", events: [push]"), &hub.Lists,
			func() string { return hub.Hooks(repository)[hubHook].Config.Secret },
			func(secret string) []string { return []string{"X-Hub-Signature-256", github.Signature(secret, "{}")} },
		},
		{
			"gitlab/in", gitlabSpec(serve(t, lab), "PushEvents"), &lab.Lists,
			func() string { return lab.Hooks(project)[labHook].Token },
			func(secret string) []string { return []string{"X-Gitlab-Token", secret} },
		},
	} {
		t.Run(strings.TrimSuffix(c.event, "/in"), func(t *testing.T) {
			t.Parallel()
			var table atomic.Pointer[hooksecrets.Table]
			table.Store(&hooksecrets.Table{})
			becomesCurrent := func(secret string, at time.Time) {
				next, _ := table.Load().Next(map[string]string{c.event: secret}, at)
				table.Store(&next)
			}
			accepts := func(p *testPod, secret string) bool {
				return p.post("/in", "{}", c.headers(secret)...).status == http.StatusOK
			}
			becomesCurrent("one", time.Now())

			// The new pod is elected while an old one still serves.
			server := bustest.JetStream(t)
			fresh := newPod(t, server, c.spec, hookKeys("two")).withTable(&table).start()
			awaitRounds(t, c.lists)
			old := newPod(t, server, c.spec, hookKeys("one")).withTable(&table).start()
			assert.True(t, accepts(old, c.secret()), "the old pod")
			assert.True(t, accepts(fresh, "one") && accepts(fresh, "two"), "the new pod")
			old.stop()

			becomesCurrent("two", time.Now())
			eventually(t, func(collect *assert.CollectT) { assert.Equal(collect, "two", c.secret()) })
			assert.True(t, accepts(fresh, "one"), "a delivery that was under way")
			assert.False(t, accepts(fresh, "other") || accepts(fresh, ""))

			table.Store(&hooksecrets.Table{c.event: {Current: []byte("one")}})
			becomesCurrent("two", time.Now().Add(-hooksecrets.Grace))
			assert.False(t, accepts(fresh, "one"), "once its time is over")
		})
	}
}
