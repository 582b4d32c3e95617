package flow

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// failingIn is failing for an object whose Ready repeats another condition.
func failingIn(condition, reason string) string {
	return strings.Replace(failing(reason), "[", fmt.Sprintf(`[{type: %s, status: "False", reason: %s}, `, condition, reason), 1)
}

func trigger(name, spec, status string) string {
	return fmt.Sprintf("trigger/%s spec: {broker: b, %s}, %s", name, spec, status)
}

func ofClass(class string) string {
	return "broker/b metadata: {annotations: {eventing.knative.dev/broker.class: " + class + "}}, "
}

func ping(sink, status string) string { return "pingsource/p spec: {sink: " + sink + "}, " + status }

const (
	owned        = "metadata: {ownerReferences: [{name: s, uid: u, controller: true}]}, "
	failedEvents = `status: {backlog: 2, conditions: [{type: Ready, status: "True"}, {type: NoFailedEvents, status: "False", reason: EventsFailed, message: one}]}`
)

var (
	toBroker = "{ref: " + ref(kinds.Broker, "b") + "}"
	sequence = "sequence/s metadata: {uid: u}, spec: {steps: [{ref: " + ref(kinds.Service, "app") + "}]}, "
)

func TestProblemsOfBrokersFlowsAndSourcesAreRootCauses(t *testing.T) {
	const unresolved = "SubscriberResolveFailed"
	for name, c := range map[string]struct{ objects, want []string }{
		"a healthy Broker has none": {objects: []string{ping(toBroker, ready), "broker/b " + ready, trigger("t", to(kinds.Service, "app"), ready), app, appPods}},
		"a missing Broker explains its source, Trigger and EventType": {
			[]string{
				ping(toBroker, failingIn("SinkProvided", "NotFound")), trigger("t", toURL, failingIn("BrokerReady", "BrokerDoesNotExist")),
				"eventtype/e spec: {reference: " + ref(kinds.Broker, "b") + "}, " + failingIn("ReferenceExists", "ResourceDoesNotExist"),
			},
			[]string{"broker/b NotFound > pingsource/p > trigger/t > eventtype/e"},
		},
		"a bus explains a durable Broker and its Triggers": {
			[]string{"eb/default " + failing("ServersNotReady"), "broker/b " + durable + failing("EventBusNotReady"), trigger("t", toURL, failingIn("BrokerReady", "EventBusNotReady"))},
			[]string{"eventbus/default ServersNotReady > broker/b > trigger/t"},
		},
		"an invalid filter is the Trigger's own fault": {
			[]string{trigger("t", toURL, failingIn("SubscriptionReady", "InvalidFilter"))},
			[]string{"broker/b NotFound", "trigger/t InvalidFilter"},
		},
		"a Trigger's dependency explains it": {
			[]string{
				"broker/b " + ready, ping(toBroker, failing("InvalidSpec")),
				trigger("t", toURL, `metadata: {annotations: {knative.dev/dependency: '{"apiVersion": "sources.knative.dev/v1", "kind": "PingSource", "name": "p"}'}}, `+
					failingIn("DependencyReady", "DependencyNotReady")),
			},
			[]string{"pingsource/p InvalidSpec > trigger/t"},
		},
		"Brokers, flows and channels share their dispatcher's outage": {
			[]string{
				"broker/b " + failing("DispatcherEndpointsNotReady"), "imc/c " + failing("DispatcherDeploymentFalse"),
				sequence + failing("ChannelsNotReady"), "imc/s-0 " + owned + failing("DispatcherDeploymentFalse"), app, appPods,
			},
			[]string{"deployment/imc-dispatcher (in system) DispatcherEndpointsNotReady > broker/b > sequence/s > inmemorychannel/c"},
		},
		"another controller's Broker is taken at its word": {objects: []string{ofClass("RabbitMQBroker") + ready, trigger("t", toURL, ready)}},
		"the operator is not blamed for a class that nobody serves": {
			[]string{ofClass("RabbitMQBroker"), trigger("t", toURL, "")},
			[]string{"broker/b NotReconciled > trigger/t"},
		},
		"a missing step explains its flow": {
			[]string{sequence + failing("SubscriptionsNotReady"), "imc/s-0 " + owned + ready, sub("s-0", imc("s-0"), to(kinds.Service, "app"), owned+failing(unresolved))},
			[]string{"service/app NotFound > sequence/s"},
		},
		"a flow that has yet to notice its broken part is not Ready": {
			[]string{sequence + ready, "imc/s-0 " + owned + failing("ChannelServiceFailed"), app, appPods},
			[]string{"sequence/s ChannelServiceFailed"},
		},
		"a missing sink explains a ContainerSource through its binding": {
			[]string{
				"containersource/s metadata: {uid: u}, spec: {sink: " + toBroker + "}, " + failing("BindingNotReady"),
				"sinkbinding/s-sinkbinding " + owned + failingIn("SinkProvided", "NotFound"),
			},
			[]string{"broker/b NotFound > containersource/s"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := Build(inventory(t, c.objects...))
			assert.Equal(t, c.want, summaries(g))
			for _, p := range g.Problems {
				assert.NotEmpty(t, p.Cause)
				assert.NotEmpty(t, p.Fix)
			}
		})
	}
}

func TestAFlowHasTheBacklogAndTheFailedEventsOfItsParts(t *testing.T) {
	g := Build(inventory(t, sequence+ready, bus, app, appPods,
		"imc/s-0 metadata: {annotations: {millrace.dev/event-bus: default}, ownerReferences: [{name: s, uid: u, controller: true}]}, "+ready,
		sub("s-0", imc("s-0"), toURL, owned+failedEvents), sub("s-1", imc("s-0"), toURL, owned+failedEvents), sub("spy", imc("s-0"), toURL, ready)))
	id, found := g.Find(IDOf(kinds.Channel, "shop", "s-0"))
	require.True(t, found)
	assert.Equal(t, "backlog 4, durable, on eventbus/default, failed events", g.byID()[id].Facts())
	assert.Contains(t, g.Edges, Edge{From: id, To: IDOf(kinds.Subscription, "shop", "spy")})
	assert.Len(t, g.Nodes, 5)
	require.Equal(t, []string{"sequence/s EventsFailed", "sequence/s EventsFailed"}, summaries(g))
	assert.Contains(t, g.Problems[1].Fix, "millrace events -n shop subscription/s-1")
}

func TestTheChildrenOfAFlowThatCannotBeListedAreShown(t *testing.T) {
	in := inventory(t, "imc/s-0 "+owned+ready)
	in.Lists[kinds.Sequence] = List{Err: apierrors.NewForbidden(kinds.Sequence.GroupResource(), "", errors.New("no"))}
	in.Lists[kinds.KafkaSink] = List{Err: apierrors.NewNotFound(kinds.KafkaSink.GroupResource(), "")}
	g := Build(in)
	assert.Len(t, g.Nodes, 1)
	assert.Equal(t, []string{"you may not list sequences.flows.knative.dev; the role view allows it"}, g.Unread)
}

func TestAKafkaBrokerWaitsForItsOwnComponent(t *testing.T) {
	in := inventory(t, ofClass("Kafka"), trigger("t", toURL, ""))
	in.Config = &operatorv1alpha1.Millrace{}
	in.Config.Status.Conditions = []operatorv1.OperatorCondition{{Type: "KafkaComponentActive", Status: operatorv1.ConditionFalse, Reason: "Disabled"}}
	assert.Equal(t, []string{"millrace/cluster Disabled > broker/b > trigger/t"}, summaries(Build(in)))
}

func TestAURLOfABrokerOrASinkIsThatObject(t *testing.T) {
	for address, want := range map[string]string{
		"http://b-kn-broker.shop.svc.cluster.local":                       "broker/b",
		"http://broker-ingress.knative-eventing.svc.cluster.local/shop/b": "broker/b",
		"http://kafka-broker-ingress.knative-eventing/bank/b":             "broker/b (in bank)",
		"http://job-sink.knative-eventing.svc/shop/j":                     "jobsink/j",
		"http://broker-ingress.example.com/shop/b":                        "http://broker-ingress.example.com",
	} {
		g := Build(inventory(t, "broker/b "+ready, ping(`{uri: "`+address+`"}`, ready)))
		assert.Equal(t, want, g.Edges[0].To.In("shop"))
	}
}

func TestFiltersAreWordedOnEdges(t *testing.T) {
	for spec, want := range map[string]string{
		`filter: {}`: "",
		`filter: {attributes: {type: a, source: ""}}`:                                            "source is set and type is a",
		`filter: {attributes: {type: a}}, filters: [{prefix: {type: b}}, {cesql: "n >\n 1"}]`:    "type starts with b and (n > 1)",
		`filters: [{any: [{all: [{exact: {a: b}}, {suffix: {c: d}}]}, {not: {exact: {e: f}}}]}]`: "(a is b and c ends with d or not (e is f))",
		`filters: [{exatc: 1}, {any: 2}]`:                                                        "exatc? and ()",
	} {
		assert.Equal(t, want, Build(inventory(t, trigger("t", spec, ready))).Edges[0].Filter)
	}
}

func TestCondensingHidesNoKindOfTroubleAndLeavesNoEdgeLoose(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		objects := []string{"broker/b " + ready, "imc/next " + ready, sub("next", imc("next"), toURL, ready)}
		for i := range 150 {
			subscriber := []string{toURL, to(kinds.InMemoryChannel, "next"), to(kinds.Service, fmt.Sprint("s", i))}[random.IntN(3)]
			status := []string{ready, failing("InvalidFilter"), failedEvents}[max(0, random.IntN(30)-27)]
			objects = append(objects, trigger(fmt.Sprint("t", i), subscriber, status))
		}
		whole := Build(inventory(t, objects...))
		g := whole.Condensed()
		nodes := g.byID()
		require.Less(t, len(nodes), 80, seed)
		for _, edge := range g.Edges {
			require.True(t, nodes[edge.From] != nil && nodes[edge.To] != nil, "seed %d: %v", seed, edge)
		}
		for _, n := range whole.Nodes {
			isRare := n.Reason == "InvalidFilter" || len(n.sideProblems) > 0 || n.Name == "next"
			require.True(t, !isRare || slices.Contains(g.Nodes, n), "seed %d: %v", seed, n.ID)
		}
		require.Len(t, g.Trees(), 1, seed)
	}
}
