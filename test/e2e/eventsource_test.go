//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/standin/github"
)

func (s space) rollout(args ...string) (string, error) {
	return try("", millraceBinary, append([]string{"rollout", "-n", s.name}, args...)...)
}

func (s space) mustRollout(args ...string) string {
	s.t.Helper()
	out, err := s.rollout(args...)
	require.NoError(s.t, err, out)
	return out
}

func TestAWebhookPublishesRefusesAndIsRepaired(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	// Too large for an environment variable, and for the annotation that a client-side apply writes.
	must(t, asYAML(fmt.Sprintf(`{apiVersion: argoproj.io/v1alpha1, kind: EventSource, metadata: {name: in}, spec: {service: {ports: [{port: 12000, targetPort: 80}]},
		webhook: {hook: {port: "80", endpoint: /hook, method: POST, metadata: {team: a}, filter: {expression: body.n > 0}},
		other: {port: "80", endpoint: /other, method: POST, metadata: {large: %s}}}}}`, strings.Repeat("x", 300<<10))), "kubectl", "-n", s.name, "create", "-f-")
	s.awaitCondition("es/in", "Deployed", "False EventBusNotFound")
	b, client := s.bus(oneBus), newClient(t)
	url := s.hookURL("in")

	assert.Equal(t, ok, postJSON(t, client, url, `{"n": 0}`))
	assert.Equal(t, "400 Bad Request", postJSON(t, client, url, `{"n":`))
	assert.Equal(t, "413 Request Entity Too Large", postJSON(t, client, url, `{"n": 1, "text": "`+strings.Repeat("x", 1<<20)+`"}`))
	assert.Equal(t, ok, postJSON(t, client, url, `{"n": 1}`))
	events := b.read()
	require.Len(t, events, 1)
	assert.Regexp(t, "^[0-9a-f]{32}$", events[0].ID())
	assert.Equal(t, []string{"webhook", "in", "application/json"}, []string{events[0].Type(), events[0].Source(), events[0].DataContentType()})
	assert.True(t, events[0].DataBase64)
	assert.Contains(t, string(events[0].Data()), `"metadata":{"team":"a"}`)

	const service = "service/in-eventsource-svc"
	deployment, identity := s.kubectl("get", "deployments", "-oname"), s.field(service, ".metadata.uid}{.spec.clusterIP")
	s.kubectl("patch", service, "--type=merge", "-p", `{"metadata": {"annotations": {"theirs": "kept"}}, "spec": {"ports": [{"port": 1}]}}`)
	s.kubectl("patch", deployment, "--type=merge", "-p", `{"metadata": {"labels": null}, "spec": {"replicas": 0}}`)
	eventually(t, "the repair", func() bool {
		return s.field(service, ".spec.ports[0].port") == "12000" && s.field(deployment, ".spec.replicas}{.metadata.labels.owner-name") == "1in"
	})
	assert.Equal(t, identity+"kept", s.field(service, ".metadata.uid}{.spec.clusterIP}{.metadata.annotations.theirs"))
	assert.Equal(t, deployment, s.kubectl("get", "deployments", "-oname"))
	eventually(t, "a pod to serve", func() bool { return postJSON(t, client, url, `{"n": 2}`) == ok })
}

func TestRotatingASecretABadEditAndAnUndoRefuseNoRequest(t *testing.T) {
	t.Parallel()
	s, client := newSpace(t), newClient(t)
	b := s.bus(`jetstream: {replicas: 1, ` + keepAll + `}`)
	setToken := func(token string) {
		s.apply(`{apiVersion: v1, kind: Secret, metadata: {name: my.token}, stringData: {token: %s}}`, token)
	}
	source := func(guard string) {
		s.object("EventSource", "in", `template: {container: {env: [{name: TOKEN, value: first-token}]}},
			service: {ports: [{port: 12000}]}, webhook: {hook: {port: "12000", endpoint: /hook, method: POST},
			guarded: {port: "12000", endpoint: /hook/guarded, method: POST, %s: {name: my.token, key: token}}}`, guard)
	}
	setToken("first-token")
	source("authSecret")
	url := s.hookURL("in")
	awaitOnly := func(token string) {
		eventually(t, "one pod", func() bool {
			return len(strings.Fields(s.kubectl("get", "pods", "-oname", "-l", "eventsource-name=in"))) == 1
		})
		for _, tried := range []string{"first-token", "second-token"} {
			assert.Equal(t, tried == token, postJSON(t, client, url+"/guarded", `{}`, "Authorization", "Bearer "+tried) == ok, tried)
		}
	}
	load := startHookLoad(t, url, 8, 20*time.Millisecond)

	setToken("second-token")
	rotated := time.Now()
	assert.Contains(t, s.mustRollout("status", "eventsource/in"), "revision 2 is current")
	t.Logf("the rotated Secret was rolled out after %.1f s", time.Since(rotated).Seconds())
	awaitOnly("second-token")
	diff := s.mustRollout("diff", "es/in")
	assert.Contains(t, diff, "token: changed (value not shown)")
	assert.NotContains(t, diff, "second-token")

	source("authSecert")
	s.awaitCondition("es/in", "SourcesProvided", "False InvalidEventSource: spec.webhook.guarded.authSecert: is an unknown field")
	out, err := s.rollout("status", "eventsource/in")
	require.Error(t, err)
	assert.Contains(t, out, "revision 3 failed, and revision 2 keeps serving")
	awaitOnly("second-token")

	s.mustRollout("undo", "eventsource/in", "--to-revision=1")
	s.mustRollout("status", "eventsource/in")
	awaitOnly("first-token")
	assert.Regexp(t, `1\s+Current,Pinned[^\n]*\n2\s+Superseded[^\n]*secret/my.token has changed\n3\s+Failed`, s.mustRollout("history", "eventsource/in"))
	load.finish(b)
	assert.Empty(t, load.refusals)
	assert.NotContains(t, s.kubectl("logs", "-l", "eventsource-name=in", "--tail=-1")+s.kubectl("get", "events", "-oyaml")+
		s.field("es/in", ".status")+systemSpace(t).kubectl("logs", "-l", operatorPods, "--tail=-1"), "first-token")
}

func TestOnePodIsActiveThroughARolloutAndACrash(t *testing.T) {
	t.Parallel()
	s, port := newSpace(t), brokers.FreePort(t, nodeAddress)
	b := s.bus(oneBus)
	s.account()
	source := func(note string) {
		s.object("EventSource", "in", `replicas: 2, nats: {feed: {url: "nats://%s:%d", subject: feed, jsonBody: true, metadata: {note: %s},
			auth: {basic: {username: %s, password: %s}}}}`, nodeAddress, port, note, userKey, passwordKey)
	}
	source("first")
	assert.Regexp(t, "nats/feed: .*connection refused", s.awaitCondition("es/in", "Deployed", "False ListenerFailing"))
	origin := startNATS(t, port)
	s.awaitCurrent("es/in")

	subscribers := func() (addresses []string) {
		connections, err := origin.Connz(&server.ConnzOptions{Subscriptions: true})
		assert.NoError(t, err)
		for _, c := range connections.Conns {
			if len(c.Subs) == 1 && c.Subs[0] == "feed" {
				addresses = append(addresses, c.IP)
			}
		}
		return addresses
	}
	sender := connectBus(t, origin.ClientURL(), natsLogin).js.Conn()
	arrives := func(text string) {
		eventually(t, "an active pod", func() bool { return len(subscribers()) == 1 })
		require.NoError(t, sender.Publish("feed", []byte(`"`+text+`"`)))
		b.await("feed", text)
	}

	// Two pods are subscribed for a moment of the handover, and each message must still come once.
	arrives("before the rollout")
	rolling, rolled := context.WithCancel(t.Context())
	sent := make(chan int, 1)
	go func() {
		count := 0
		for ; rolling.Err() == nil && assert.NoError(t, sender.Publish("feed", fmt.Appendf(nil, `"number %d."`, count))); count++ {
			time.Sleep(20 * time.Millisecond)
		}
		sent <- count
	}()
	source("second")
	s.awaitCurrent("es/in")
	eventually(t, "the old pods to go", func() bool {
		subscribed := subscribers()
		return len(subscribed) == 1 && slices.ContainsFunc(s.pods("eventsource-name=in"), func(p pod) bool { return p.address == subscribed[0] })
	})
	rolled()
	during := <-sent
	arrives("after the rollout")
	for _, p := range s.pods("eventsource-name=in") {
		if p.address == subscribers()[0] {
			require.NoError(t, syscall.Kill(p.PID(), syscall.SIGKILL))
			break
		}
	}
	crashed := time.Now()
	eventually(t, "the connection to end", func() bool { return len(subscribers()) == 0 })
	arrives("after the crash")
	t.Logf("a pod was active again %.1f s after the crash", time.Since(crashed).Seconds())
	events, distinct := b.read(), map[string]bool{}
	for _, e := range events {
		distinct[gjson.GetBytes(e.Data(), "body").String()] = true
	}
	assert.Len(t, events, during+3)
	assert.Len(t, distinct, during+3)
}

func TestAHookOutlastsARolloutAndGoesWithItsEventSource(t *testing.T) {
	t.Parallel()
	s, api := newSpace(t), github.New("api-token", "team/repo")
	b, endpoint := s.bus(oneBus), unstartedSink(t, nil)
	endpoint.Config.Handler = api
	endpoint.Start()
	setSecret := func(secret string) {
		s.apply(`{apiVersion: v1, kind: Secret, metadata: {name: github}, stringData: {token: api-token, secret: %s}}`, secret)
		eventually(t, "the hook to have the secret", func() bool {
			hooks := slices.Collect(maps.Values(api.Hooks("team/repo")))
			return len(hooks) == 1 && hooks[0].Config.Secret == secret
		})
	}
	s.object("EventSource", "in", `replicas: 2, service: {ports: [{port: 12000}]}, github: {push: {githubBaseURL: %q, repositories: [{owner: team, names: [repo]}],
		events: [push], active: true, deleteHookOnFinish: true, apiToken: {name: github, key: token}, webhookSecret: {name: github, key: secret},
		webhook: {port: "12000", endpoint: /hook, method: POST, url: "https://hooks.example.com"}}}`, endpoint.URL)
	setSecret("first")
	s.awaitCurrent("es/in")
	ids := slices.Collect(maps.Keys(api.Hooks("team/repo")))
	setSecret("second")
	s.mustRollout("status", "es/in")
	eventually(t, "the old pods to go", func() bool {
		return len(strings.Fields(s.kubectl("get", "pods", "-oname", "-l", "eventsource-name=in"))) == 2
	})
	assert.Equal(t, ids, slices.Collect(maps.Keys(api.Hooks("team/repo"))))

	const body = `{"ref": "main"}`
	url, client := s.hookURL("in"), newClient(t)
	for secret, answer := range map[string]string{"first": ok, "other": "400 Bad Request", "second": ok} {
		assert.Equal(t, answer, postJSON(t, client, url, body, "X-Hub-Signature-256", github.Signature(secret, body), "X-GitHub-Event", "push"))
	}
	b.await("push", `"X-GitHub-Event":"push"`)

	s.kubectl("delete", "es/in")
	assert.Empty(t, api.Hooks("team/repo"))
}
