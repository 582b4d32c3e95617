package eventsource

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/test/standin/github"
	"github.com/millrace-dev/millrace/test/standin/gitlab"
)

func TestAGitLabHookVerifiesUnlessTheSpecSaysFalseAndIsNeverDowngraded(t *testing.T) {
	t.Parallel()
	for field, verifies := range map[string]bool{"": true, "enableSSLVerification: false,": false} {
		api := gitlab.New("access", "projects/team/my.app", "groups/7")
		hardened := api.Put("groups/7", 0, gitlab.Hook{URL: hookURL, EnableSSLVerification: true})
		spec := strings.Replace(gitlabSpec(serve(t, api), "PushEvents"), "enableSSLVerification: true,", field, 1)
		newPod(t, bustest.JetStream(t), spec, hookKeys("one")).start()
		eventually(t, func(c *assert.CollectT) {
			assert.Equal(c, gitlab.Hook{URL: hookURL, Token: "one", PushEvents: true, EnableSSLVerification: verifies}, api.Hooks("projects/team/my.app")[2])
			assert.Equal(c, gitlab.Hook{URL: hookURL, Token: "one", PushEvents: true, EnableSSLVerification: true}, api.Hooks("groups/7")[hardened])
		})
		updates := api.Updates.Load()
		awaitRounds(t, &api.Lists)
		assert.Equal(t, updates, api.Updates.Load())
	}
}

func TestAGitHubHookThatVerifiesIsNeverDowngraded(t *testing.T) {
	t.Parallel()
	api := github.New("access", "team/app")
	newPod(t, bustest.JetStream(t), githubSpec(serve(t, api), "insecure: true, events: [push], "+withToken), hookKeys("one")).start()
	eventually(t, func(c *assert.CollectT) { assert.Equal(c, "1", api.Hooks("team/app")[1].Config.InsecureSSL) })
	api.Put("team/app", 1, githubHook("one", "issues"))
	eventually(t, func(c *assert.CollectT) { assert.Equal(c, githubHook("one", "push"), api.Hooks("team/app")[1]) })
	updates := api.Updates.Load()
	awaitRounds(t, &api.Lists)
	assert.Equal(t, updates, api.Updates.Load())
}

// removeGone runs the pod that follows an edit by which those owners have left the spec.
func removeGone(t *testing.T, on testBus, spec, baseURL string, owners ...string) {
	route := &eventsv1alpha1.HookEndpoint{Endpoint: eventsv1alpha1.Endpoint{URL: "https://events.example", Endpoint: "/in"}}
	p := newPod(t, on, spec, hookKeys("one"))
	p.options.Only = []string{"in"}
	for _, owner := range owners {
		p.options.Hooks = append(p.options.Hooks, sourcespec.HookKey(baseURL, owner, route))
	}
	p.launch(true)
	eventually(t, func(c *assert.CollectT) { assert.True(c, p.health().Finished) })
	p.stop()
}

func TestOnlyAHookThatWeMadeGoesWhenItLeavesTheSpec(t *testing.T) {
	t.Parallel()
	for _, on := range []testBus{bustest.JetStream(t), bustest.KafkaTopic(t)} {
		api := github.New("access", "team/gone", "team/kept", "team/by-hand")
		api.Put("team/by-hand", 0, githubHook("one", "push"))
		base := serve(t, api)
		spec := githubSpec(base, "events: [push], deleteHookOnFinish: true, apiToken: {name: s, key: token}, repositories: [{owner: team, names: [gone, kept, by-hand]}]")
		p := newPod(t, on, spec, hookKeys("one")).start()
		awaitRounds(t, &api.Lists)
		p.stop()
		counts := func() string {
			return fmt.Sprint(len(api.Hooks("team/gone")), len(api.Hooks("team/kept")), len(api.Hooks("team/by-hand")))
		}
		assert.Equal(t, "1 1 1", counts())

		removeGone(t, on, spec, base, "repos/team/gone", "repos/team/by-hand")
		assert.Equal(t, "0 1 1", counts())
		removeGone(t, on, spec, base, "repos/team/kept")
		assert.Equal(t, "0 0 1", counts(), "a removal keeps the other records")
	}
}

func TestAGitLabHookStaysWhenItsOwnerIsOnlyNamedAnotherWay(t *testing.T) {
	t.Parallel()
	const project, group = "projects/team/my.app", "groups/7"
	on, api := bustest.JetStream(t), gitlab.New("access", project, group)
	oldBase, newBase := serve(t, api), serve(t, api)
	for _, base := range []string{oldBase, newBase} {
		p := newPod(t, on, gitlabSpec(base, "PushEvents"), hookKeys("one")).start()
		awaitRounds(t, &api.Lists)
		p.awaitHealth(podstatus.Health{Active: true})
		p.stop()
	}
	removeGone(t, on, gitlabSpec(oldBase, "PushEvents"), oldBase, project, group)
	assert.Len(t, api.Hooks(project), 1)
	removeGone(t, on, gitlabSpec(newBase, "PushEvents"), newBase, project)
	assert.Empty(t, api.Hooks(project))
	assert.Len(t, api.Hooks(group), 1)
}

func TestADuplicateThatSomeoneElseMadeStaysAndIsReported(t *testing.T) {
	t.Parallel()
	api := github.New("access", "team/app")
	p := newPod(t, bustest.JetStream(t), githubSpec(serve(t, api), "events: [push], "+withToken), hookKeys("one")).start()
	awaitRounds(t, &api.Lists)

	api.Put("team/app", 0, githubHook("theirs", "issues"))
	p.awaitFault("github/in", "delete those with the ids [2]")
	awaitRounds(t, &api.Lists)
	assert.Equal(t, map[int]github.Hook{1: githubHook("one", "push"), 2: githubHook("theirs", "issues")}, api.Hooks("team/app"))
	assert.Zero(t, api.Updates.Load())

	api.Delete("team/app", 2)
	p.awaitHealth(podstatus.Health{Active: true})
}

func TestADuplicateThatWeMadeIsDeleted(t *testing.T) {
	t.Parallel()
	api := github.New("access", "team/app")
	older := api.Put("team/app", 0, githubHook("one", "push"))
	api.Delete("team/app", older)
	p := newPod(t, bustest.JetStream(t), githubSpec(serve(t, api), "events: [push], "+withToken), hookKeys("one")).start()
	awaitRounds(t, &api.Lists)

	api.Put("team/app", older, githubHook("one", "push")) // As if the first list had been stale.
	eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, map[int]github.Hook{older: githubHook("one", "push")}, api.Hooks("team/app"))
	})
	p.awaitHealth(podstatus.Health{Active: true})
}

func TestDeleteHookOnFinishRemovesAHookWithoutARecordWhileTheBusIsDown(t *testing.T) {
	t.Parallel()
	on, api := bustest.JetStream(t), github.New("access", "team/app")
	api.Put("team/app", 0, githubHook("one", "push"))
	p := newPod(t, on, githubSpec(serve(t, api), "events: [push], deleteHookOnFinish: true, "+withToken), hookKeys("one"))
	on.Stop()
	p.launch(true)
	eventually(t, func(c *assert.CollectT) { assert.Empty(c, api.Hooks("team/app")) })
}
