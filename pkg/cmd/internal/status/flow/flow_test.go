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
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

const ready = `status: {conditions: [{type: Deployed, status: "True"}, {type: Ready, status: "True"}]}`

func failing(reason string) string {
	return fmt.Sprintf(`status: {conditions: [{type: Ready, status: "False", reason: %s, message: "it says %[1]s"}]}`, reason)
}

// inventory takes objects as "type/name members".
func inventory(t *testing.T, objects ...string) Inventory {
	t.Helper()
	in := Inventory{Namespace: "shop", OperatorNamespace: "system", Lists: map[*kinds.Resource]List{}}
	for _, text := range objects {
		head, members, _ := strings.Cut(text, " ")
		kind, name, _ := strings.Cut(head, "/")
		var object unstructured.Unstructured
		require.NoError(t, yaml.Unmarshal([]byte("{"+strings.ReplaceAll(members, "\t", " ")+"}"), &object.Object), text)
		object.SetName(name)
		object.SetNamespace("shop")
		resource := Listed[slices.IndexFunc(Listed, func(r *kinds.Resource) bool { return r.IsCalled(kind) })]
		in.Lists[resource] = List{Items: append(in.Lists[resource].Items, object)}
	}
	return in
}

func ref(resource *kinds.Resource, name string) string {
	return fmt.Sprintf(`{apiVersion: %s, kind: %s, name: %s}`, resource.GroupVersion(), resource.Kind, name)
}

func imc(name string) string { return ref(kinds.InMemoryChannel, name) }

func sub(name, channel, destinations, status string) string {
	return fmt.Sprintf(`sub/%s spec: {channel: %s, %s}, %s`, name, channel, destinations, status)
}

func to(resource *kinds.Resource, name string) string {
	return "subscriber: {ref: " + ref(resource, name) + "}"
}

func sensor(source, event, status string) string {
	return fmt.Sprintf(`sn/s spec: {dependencies: [{eventSourceName: %s, eventName: %s}],
		triggers: [{template: {name: call, http: {url: "http://app.shop.svc/x"}}}, {template: {name: log, log: {}}}]}, %s`, source, event, status)
}

const (
	toURL    = `subscriber: {uri: "https://user:secret@example.com/token?key=secret"}`
	durable  = `metadata: {annotations: {millrace.dev/event-bus: default}}, `
	exported = `metadata: {annotations: {application-networking.k8s.aws/federation: amazon-vpc-lattice}}, `
	bus      = "eb/default " + ready
	source   = "es/hook spec: {webhook: {placed: {}}}, "
	app      = "svc/app spec: {selector: {app: a}}"
	appPods  = "endpointslice/app-1 metadata: {labels: {kubernetes.io/service-name: app}}, endpoints: [{addresses: [a]}]"
)

func summaries(g Graph) (problems []string) {
	for _, p := range g.Problems {
		text := p.Subject.In("shop") + " " + p.Reason
		for _, id := range p.Affects {
			text += " > " + id.In("shop")
		}
		problems = append(problems, text)
	}
	return problems
}

func TestProblemsAreRootCauses(t *testing.T) {
	noService := `status: {conditions: [{type: Valid, status: "False", reason: NoService}, {type: Ready, status: "False", reason: Failed}]}`
	noPort := `status: {conditions: [{type: Ready, status: "True"}, {type: Addressable, status: "False", reason: NoStreamPort}]}`
	callFails := `status: {failingTriggers: [call], conditions: [{type: Deployed, status: "True"}, {type: Triggering, status: "False", message: "trigger/call: refused"},
		{type: Ready, status: "False", reason: TriggerFailing}]}`
	for name, c := range map[string]struct{ objects, want []string }{
		"a healthy flow has none": {objects: []string{bus, source + ready, sensor("hook", "placed", ready), app, appPods}},
		"a broken bus explains all that use it": {
			[]string{
				"eb/default " + failing("ServersNotReady"), source + failing("EventBusNotReady"), "imc/c " + durable + failing("EventBusNotReady"),
				sub("a", imc("c"), toURL, failing("EventBusNotReady")), sub("b", ref(kinds.EventSource, "hook"), toURL, failing("EventBusNotReady")),
			},
			[]string{"eventbus/default ServersNotReady > eventsource/hook > inmemorychannel/c > subscription/a > subscription/b"},
		},
		"an object's own fault is not put down to a broken neighbour": {
			[]string{source + failing("InvalidEventSource")},
			[]string{"eventbus/default NotFound", "eventsource/hook InvalidEventSource"},
		},
		"a missing sink explains a channel and those that inherit it": {
			[]string{
				"imc/c spec: {delivery: {deadLetterSink: {ref: " + ref(kinds.Service, "dead") + "}}}, " + failing(reasons.DeadLetterSinkResolveFailed),
				sub("a", imc("c"), toURL, failing(reasons.DeadLetterSinkResolveFailed)),
			},
			[]string{"service/dead NotFound > inmemorychannel/c > subscription/a"},
		},
		"a Service without endpoints is a problem although all is Ready": {
			[]string{"imc/c " + ready, sub("a", imc("c"), to(kinds.Service, "app"), ready), app},
			[]string{"service/app NoReadyEndpoints"},
		},
		"it does not explain a port that cannot be chosen": {
			[]string{"imc/c " + ready, sub("a", imc("c"), to(kinds.Service, "app"), failing("SubscriberResolveFailed")), app},
			[]string{"subscription/a SubscriberResolveFailed", "service/app NoReadyEndpoints"},
		},
		"it explains a failing trigger": {
			[]string{bus, source + ready, sensor("hook", "placed", callFails), app},
			[]string{"service/app NoReadyEndpoints > sensor/s > trigger/s/call"},
		},
		"channels share their dispatcher's outage": {
			[]string{
				"imc/c " + failing("DispatcherDeploymentFalse"), "imc/d " + failing("DispatcherEndpointsNotReady"),
				sub("a", imc("c"), toURL, failing("SubscriptionNotMarkedReadyByChannel")),
			},
			[]string{"deployment/imc-dispatcher (in system) DispatcherDeploymentFalse > inmemorychannel/c > inmemorychannel/d > subscription/a"},
		},
		"no status and an old status are the operator's": {
			[]string{"imc/c ", `imc/d metadata: {generation: 2}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}`, "eb/default status: 5"},
			[]string{"millrace/cluster NotReconciled > eventbus/default > inmemorychannel/c > inmemorychannel/d"},
		},
		"channels that blame each other are one problem": {
			[]string{
				"imc/c spec: {delivery: {deadLetterSink: {ref: " + imc("d") + "}}}, " + failing(reasons.DeadLetterSinkResolveFailed),
				"imc/d spec: {delivery: {deadLetterSink: {ref: " + imc("c") + "}}}, " + failing(reasons.DeadLetterSinkResolveFailed),
			},
			[]string{"inmemorychannel/c DeadLetterSinkResolveFailed > inmemorychannel/d"},
		},
		"a stream explains its writers and readers": {
			[]string{
				"imc/c " + ready, sub("a", imc("c"), to(kinds.SuperStream, "s"), failing("SubscriberResolveFailed")), "superstream/s " + failing("FailedCreateOrUpdate"),
				"superstreamconsumer/r spec: {superStreamReference: {name: s}}, " + failing("SuperStreamNotReady"),
			},
			[]string{"superstream/s FailedCreateOrUpdate > subscription/a > superstreamconsumer/r"},
		},
		"a stream that takes no events is a problem only if something writes to it": {
			[]string{"imc/c " + ready, sub("a", imc("c"), to(kinds.SuperStream, "s"), ready), "superstream/s " + noPort, "superstream/unused " + noPort},
			[]string{"superstream/s NoStreamPort"},
		},
		"a source explains its Service, an export and a policy": {
			[]string{
				bus, source + failing("Unsupported"), "serviceexport/hook-eventsource-svc " + exported + noService,
				`tgp/p spec: {targetRef: {kind: Service, name: hook-eventsource-svc}}, status: {conditions: [{type: Accepted, status: "False", reason: TargetNotFound}]}`,
			},
			[]string{"eventsource/hook Unsupported > serviceexport/hook-eventsource-svc > targetgrouppolicy/p > service/hook-eventsource-svc"},
		},
		"an export that lacks its annotation says so": {[]string{"serviceexport/app ", app, appPods}, []string{"serviceexport/app NotServed"}},
		"a Sensor waits for a misspelt event":         {[]string{bus, source + ready, sensor("hook", "plaecd", ready), app, appPods}, []string{"sensor/s NoSuchEvent"}},
		"a Sensor waits for a misspelt source":        {[]string{bus, sensor("hoko", "placed", ready), app, appPods}, []string{"eventsource/hoko NotFound"}},
		"a Sensor waits on another bus": {
			[]string{bus, "eb/other " + ready, "es/hook spec: {eventBusName: other, webhook: {placed: {}}}, " + ready, sensor("hook", "placed", ready), app, appPods},
			[]string{"sensor/s DifferentBus"},
		},
		"an external bus may have sources elsewhere": {objects: []string{"eb/default spec: {kafka: {}}, " + ready, sensor("far", "placed", ready), app, appPods}},
		"what was not read is not missing": {objects: []string{
			"imc/c " + ready, sub("a", imc("c"), `subscriber: {ref: {apiVersion: serving.knative.dev/v1, kind: Service, name: app}},
				reply: {ref: {apiVersion: v1, kind: Service, name: app, namespace: bank}}`, ready),
		}},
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

func TestAChannelAndItsBackingAreOneNode(t *testing.T) {
	g := Build(inventory(t, "ch/c metadata: {uid: u}, "+ready, bus,
		"imc/c metadata: {annotations: {millrace.dev/event-bus: default}, ownerReferences: [{uid: u, controller: true}]}, "+ready,
		sub("a", imc("c"), toURL, ready)))
	var all []string
	for _, n := range g.Nodes {
		all = append(all, strings.TrimSpace(n.In("shop")+" "+n.Facts()))
	}
	assert.Equal(t, []string{"eventbus/default", "channel/c durable, on eventbus/default", "subscription/a", "https://example.com"}, all)
}

func TestKindsThatCannotBeListed(t *testing.T) {
	in := inventory(t, sub("a", ref(kinds.EventSource, "hook"), to(kinds.SuperStream, "s"), ready))
	in.Lists[kinds.EventSource] = List{Err: apierrors.NewForbidden(kinds.EventSource.GroupResource(), "", errors.New("no"))}
	in.Lists[kinds.Service] = in.Lists[kinds.EventSource]
	in.Lists[kinds.SuperStream] = List{Err: apierrors.NewNotFound(kinds.SuperStream.GroupResource(), "")}
	in.Lists[kinds.ServiceExport] = in.Lists[kinds.SuperStream]
	g := Build(in)
	assert.Equal(t, []string{"superstream/s NotInstalled"}, summaries(g))
	assert.Equal(t, []string{"you may not list eventsources.argoproj.io; the role view allows it"}, g.Unread)
	assert.Equal(t, Unchecked, g.Nodes[0].State)
}

func TestAComponentThatIsOffExplainsItsObjects(t *testing.T) {
	in := inventory(t, "imc/c ", "eb/default ")
	in.Config = &operatorv1alpha1.Millrace{}
	in.Config.Status.Conditions = []operatorv1.OperatorCondition{{Type: "ChannelsComponentActive", Status: operatorv1.ConditionFalse, Reason: "Disabled"}}
	assert.Equal(t, []string{"millrace/cluster NotReconciled > eventbus/default", "millrace/cluster Disabled > inmemorychannel/c"}, summaries(Build(in)))
}

func TestAnyWiringIsShownWholeInAnyOrder(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		channel := func() string { return imc(fmt.Sprint("c", random.IntN(7))) }
		status := func() string {
			return []string{ready, "", failing(reasons.DeadLetterSinkResolveFailed), failing("ChannelReferenceFailed"), failing("ReplyResolveFailed")}[random.IntN(5)]
		}
		var objects []string
		for i := range 6 {
			objects = append(objects, fmt.Sprintf("imc/c%d spec: {delivery: {deadLetterSink: {ref: %s}}}, %s", i, channel(), status()),
				sub(fmt.Sprint("s", i), channel(), toURL+", reply: {ref: "+channel()+"}", status()))
		}
		g := Build(inventory(t, objects...))
		random.Shuffle(len(objects), func(i, j int) { objects[i], objects[j] = objects[j], objects[i] })
		other := Build(inventory(t, objects...))
		require.Equal(t, g.Problems, other.Problems, seed)
		require.Equal(t, g.Edges, other.Edges, seed)

		shown, edges := map[ID]bool{}, 0
		for branches := g.Trees(); len(branches) > 0; branches = append(branches[1:], branches[0].Children...) {
			shown[branches[0].ID], edges = true, edges+len(branches[0].Children)
		}
		require.Len(t, shown, len(g.Nodes), seed)
		require.Len(t, g.Edges, edges, seed)
		for _, n := range g.Nodes {
			explained := slices.ContainsFunc(g.Problems, func(p Problem) bool { return p.Subject == n.ID || slices.Contains(p.Affects, n.ID) })
			require.Equal(t, n.IsBroken(), explained, "seed %d: %v", seed, n.ID)
		}
	}
}
