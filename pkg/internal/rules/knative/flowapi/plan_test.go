package flowapi

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	flowsv1 "github.com/millrace-dev/millrace/pkg/apis/flows/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

const template = "channelTemplate: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel}"

func parse[T any](t *testing.T, text string) *T {
	t.Helper()
	object := new(T)
	require.NoError(t, yaml.UnmarshalStrict([]byte(text), object))
	return object
}

// flowOf returns a flow with a stage for each letter.
func flowOf(kind *kinds.Resource, letters string) Flow {
	f := Flow{Object: &metav1.ObjectMeta{Namespace: "ns", Name: "f"}, Kind: kind}
	f.Template = &messagingv1.ChannelTemplate{APIVersion: "messaging.knative.dev/v1", Kind: "InMemoryChannel"}
	for _, letter := range letters {
		f.stages = append(f.stages, stage{Subscriber: duckv1.Destination{URI: "http://" + string(letter)}})
	}
	return f
}

// carryOut returns the Subscriptions and the status that follow from a plan, before anything has drained.
func carryOut(plan Plan, existing []*messagingv1.Subscription) (next []*messagingv1.Subscription, status Status) {
	next = slices.Clone(existing)
	for _, link := range plan.Links {
		next = append(slices.DeleteFunc(next, func(s *messagingv1.Subscription) bool { return s.Name == link.Name }), link.Subscription)
	}
	for _, channel := range plan.Channels {
		status.Channels = append(status.Channels, flowsv1.ChannelStatus{Channel: corev1.ObjectReference{Name: channel.Name}})
	}
	return next, status
}

func wiring(plan Plan) (lines []string) {
	target := func(d *duckv1.Destination) string {
		switch {
		case d == nil:
			return "-"
		case d.Ref != nil:
			return d.Ref.Name
		}
		return d.URI
	}
	for _, l := range plan.Links {
		lines = append(lines, fmt.Sprintf("%s: %s > %s > %s", l.Name, l.Spec.Channel.Name, target(l.Spec.Subscriber), target(l.Spec.Reply)))
	}
	return lines
}

func TestASequencesChildrenHaveKnativesNames(t *testing.T) {
	s := parse[flowsv1.Sequence](t, `{metadata: {name: s}, spec: {`+template+`, steps: [{uri: "http://a"}, {uri: "http://b"}], reply: {uri: "http://end"}}}`)
	assert.Equal(t, []string{
		"s-kn-sequence-0: s-kn-sequence-0 > http://a > s-kn-sequence-1",
		"s-kn-sequence-1: s-kn-sequence-1 > http://b > http://end",
	}, wiring(OfSequence(s).Plan(nil)))
}

func TestAParallelsFilterGetsTheBranchsDeliveryAndItsReplyBeatsTheSpecs(t *testing.T) {
	plan := OfParallel(parse[flowsv1.Parallel](t, `{metadata: {name: p}, spec: {`+template+`, reply: {uri: "http://end"}, branches: [
		{filter: {uri: "http://odd"}, subscriber: {uri: "http://a"}, reply: {uri: "http://own"}, delivery: {retry: 3}},
		{subscriber: {uri: "http://b"}, delivery: {retry: 3}}]}}`)).Plan(nil)
	assert.Equal(t, []string{
		"p-kn-parallel-filter-0: p-kn-parallel > http://odd > p-kn-parallel-0",
		"p-kn-parallel-0: p-kn-parallel-0 > http://a > http://own",
		"p-kn-parallel-filter-1: p-kn-parallel > p-kn-parallel-1 > -",
		"p-kn-parallel-1: p-kn-parallel-1 > http://b > http://end",
	}, wiring(plan))
	assert.EqualValues(t, 3, *plan.Links[0].Spec.Delivery.Retry)
	assert.Nil(t, plan.Links[2].Spec.Delivery)
}

func TestEachAnnotationPassesToTheChildrenThatTakeIt(t *testing.T) {
	f := flowOf(kinds.Sequence, "a")
	f.SetAnnotations(map[string]string{names.BusAnnotation: "default", kinds.PartitionKeyAnnotation: "id", kinds.ReplayAnnotation: "{}", "note": "mine"})
	channels, subscriptions := f.Children(nil)
	assert.Equal(t, map[string]string{names.BusAnnotation: "default"}, channels[0].Annotations)
	assert.Equal(t, map[string]string{kinds.PartitionKeyAnnotation: "id"}, subscriptions[0].Annotations)
	assert.Contains(t, f.Check().Warning(), "replay one of its Subscriptions")
}

func TestAStageKeepsItsSlotThroughAnEdit(t *testing.T) {
	for _, test := range []struct {
		kind  *kinds.Resource
		after string
		want  []int
	}{
		{kinds.Sequence, "ac", []int{0, 2}},
		{kinds.Sequence, "bc", []int{0, 2}},
		{kinds.Sequence, "axbc", []int{0, 3, 1, 2}},
		{kinds.Sequence, "xabc", []int{0, 3, 1, 2}},
		{kinds.Sequence, "axc", []int{0, 1, 2}},
		{kinds.Sequence, "acx", []int{0, 2, 3}},
		{kinds.Parallel, "bc", []int{1, 2}},
		{kinds.Parallel, "cab", []int{2, 0, 1}},
		{kinds.Parallel, "xbcy", []int{0, 1, 2, 3}},
	} {
		existing, status := carryOut(flowOf(test.kind, "abc").Plan(nil), nil)
		f := flowOf(test.kind, test.after)
		f.Status = status
		assert.Equal(t, test.want, f.slots(f.naming(existing), existing), "%s abc to %s", test.kind.Kind, test.after)
	}
}

func TestAfterAnyEditsAPlanIsStableAndUsesEachNameOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		kind := []*kinds.Resource{kinds.Sequence, kinds.Parallel}[random.IntN(2)]
		var existing []*messagingv1.Subscription
		var status Status
		for range 5 {
			letters := make([]byte, 1+random.IntN(5))
			for i := range letters {
				letters[i] = byte('a' + random.IntN(4))
			}
			f := flowOf(kind, string(letters))
			f.Status = status
			plan := f.Plan(existing)
			existing, status = carryOut(plan, existing)
			f.Status = status
			require.Equal(t, wiring(plan), wiring(f.Plan(existing)))

			used := sets.New[string]()
			for _, channel := range plan.Channels {
				used.Insert(channel.Name)
			}
			require.Len(t, used, len(plan.Channels))
			require.Contains(t, []string{"f-kn-sequence-0", "f-kn-parallel"}, plan.Channels[0].Name)
		}
	}
}

func TestAnotherKindOfChannelGetsNamesOfItsOwnAndKeepsThem(t *testing.T) {
	f := flowOf(kinds.Sequence, "a")
	existing, _ := carryOut(f.Plan(nil), nil)
	f.Template = &messagingv1.ChannelTemplate{APIVersion: "example.com/v1", Kind: "Topic"}
	plan := f.Plan(existing)
	assert.Equal(t, "f-topic-kn-sequence-0", plan.Channels[0].Name)
	onlyNew, _ := carryOut(plan, nil)
	assert.Equal(t, wiring(plan), wiring(f.Plan(onlyNew)))
}

func TestABadFlowIsRefusedByItsField(t *testing.T) {
	const step = `steps: [{uri: "http://a"}], `
	for spec, want := range map[string]string{
		``:                                 "spec.steps: is empty",
		`steps: [{}]`:                      "spec.steps[0]: ref or uri is required",
		`steps: [{uri: /a}]`:               "spec.steps[0]: not a URL",
		`steps: [{ref: {kind: Service}}]`:  "spec.steps[0].ref.name: is required",
		step + `reply: {uri: "ftp://end"}`: "spec.reply: the scheme",

		`steps: [{uri: "http://a", delivery: {backoffDelay: 3s}}]`:                                     "spec.steps[0].delivery.backoffDelay: ",
		`steps: [` + strings.Repeat(`{uri: "http://a"},`, maxStages+1) + `]`:                           "the limit is 100",
		step + `channelTemplate: {apiVersion: argoproj.io/v1alpha1, kind: Sensor}`:                     "spec.channelTemplate.kind: is Sensor, which is no channel",
		step + `channelTemplate: {apiVersion: a.b/v1, kind: Topic, spec: {subscribers: []}}`:           "spec.channelTemplate.spec.subscribers: ",
		step + `channelTemplate: {apiVersion: a.b/v1, kind: Topic, spec: {delivery: {timeout: PT0S}}}`: "spec.channelTemplate.spec.delivery.timeout: ",
	} {
		require.ErrorContains(t, CheckSequence(parse[flowsv1.Sequence](t, "spec: {"+spec+"}")).Err(), want)
	}
	err := CheckParallel(parse[flowsv1.Parallel](t, `spec: {branches: [{filter: {uri: odd}, subscriber: {}}]}`)).Err()
	require.ErrorContains(t, err, "spec.branches[0].subscriber: ref or uri is required")
	require.ErrorContains(t, err, "spec.branches[0].filter: not a URL")
}
