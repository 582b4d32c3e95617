package plan

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/validate"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

var (
	busKind             = kinds.EventBus.GroupKind()
	sourceKind          = kinds.EventSource.GroupKind()
	sensorKind          = kinds.Sensor.GroupKind()
	channelKind         = kinds.Channel.GroupKind()
	inMemoryChannelKind = kinds.InMemoryChannel.GroupKind()
	subscriptionKind    = kinds.Subscription.GroupKind()
	brokerKind          = kinds.Broker.GroupKind()
	triggerKind         = kinds.Trigger.GroupKind()
	sequenceKind        = kinds.Sequence.GroupKind()
	parallelKind        = kinds.Parallel.GroupKind()
	pingKind            = kinds.PingSource.GroupKind()
	serviceKind         = kinds.Service.GroupKind()
	knativeServiceKind  = schema.GroupKind{Group: "serving.knative.dev", Kind: "Service"}

	// planned are the kinds that New has a step for.
	planned = []schema.GroupKind{
		busKind, sourceKind, sensorKind, channelKind, inMemoryChannelKind, subscriptionKind, brokerKind, triggerKind, sequenceKind, parallelKind, pingKind,
	}
)

// object is one of the files', with its namespace filled in.
type object struct {
	*unstructured.Unstructured

	result validate.Result
	name   types.NamespacedName
	label  string
	// isInner marks a flow's child other than its first channel.
	isInner bool
}

func (o object) kind() schema.GroupKind { return o.GroupVersionKind().GroupKind() }

func (o object) decode(into any) error {
	text, err := o.MarshalJSON()
	if err != nil {
		return err
	}
	return json.Unmarshal(text, into)
}

type identity struct {
	kind schema.GroupKind
	name types.NamespacedName
}

// files is the manifests by what they are for.
type files struct {
	// served has the objects that may run, in the order of the files.
	served map[schema.GroupKind][]object
	// present has those that were refused too.
	present    sets.Set[identity]
	namespaces sets.Set[string]
	// content has the Secrets and ConfigMaps, by namespace.
	content  map[string]revision.Snapshot
	services map[types.NamespacedName]*corev1.Service
	// displays is the pods that only print events, by namespace, and knativeDisplays the Knative Services that do.
	displays        map[string][]corev1.PodTemplateSpec
	knativeDisplays sets.Set[types.NamespacedName]
}

func (p *planner) read(objects []validate.Result) {
	p.files = &files{
		served: map[schema.GroupKind][]object{}, present: sets.New[identity](), namespaces: sets.New(p.Namespace),
		content: map[string]revision.Snapshot{}, services: map[types.NamespacedName]*corev1.Service{},
		displays: map[string][]corev1.PodTemplateSpec{}, knativeDisplays: sets.New[types.NamespacedName](),
	}
	others := sets.New[string]()
	for _, o := range p.lastOfEach(objects) {
		p.files.present.Insert(identity{o.kind(), o.name})
		p.files.namespaces.Insert(o.name.Namespace)
		if ours := kinds.Find(o.kind()); ours != nil && ours.NotLocal != "" {
			p.leaveOut(o.label, "%s", ours.NotLocal)
			continue
		}
		// A fault in one namespace's default template leaves the others in force.
		if !p.admit(o) && o.GetKind() != "ConfigMap" {
			continue
		}
		used, err := p.add(o)
		switch {
		case err != nil && !o.result.IsRefused():
			p.refuse(o, err)
		case !used:
			others.Insert(o.GetKind())
		}
	}
	if len(others) > 0 {
		p.leaveOut("other kinds", "%s", strings.Join(sets.List(others), ", "))
	}
}

// lastOfEach returns the objects with their namespaces filled in. A later one replaces an earlier one of its name, as with kubectl apply.
func (p *planner) lastOfEach(objects []validate.Result) (all []object) {
	places := map[identity]int{}
	for _, read := range objects {
		o := object{Unstructured: read.Object.DeepCopy(), result: read}
		if o.GetNamespace() == "" {
			o.SetNamespace(p.Namespace)
		}
		o.name = types.NamespacedName{Namespace: o.GetNamespace(), Name: o.GetName()}
		o.label = p.label(o.kind(), o.name)
		id := identity{o.kind(), o.name}
		if i, repeated := places[id]; repeated && o.name.Name != "" {
			all[i] = o
		} else {
			places[id], all = len(all), append(all, o)
		}
	}
	return all
}

func (p *planner) label(kind schema.GroupKind, name types.NamespacedName) string {
	return strings.ToLower(kind.Kind) + "/" + p.shortName(name)
}

// admit passes on what a cluster would say of an object, and reports whether it would serve it.
func (p *planner) admit(o object) bool {
	for _, finding := range o.result.Findings {
		text := strings.TrimPrefix(finding.Field+": "+finding.Message, ": ")
		if finding.Severity != validate.Warning {
			p.refuse(o, errors.New(text))
		} else if !o.result.IsRefused() {
			p.note(o.label, text)
		}
	}
	return !o.result.IsRefused()
}

// refuse leaves out an object that has to be edited.
func (p *planner) refuse(o object, err error) {
	p.HasRefused = true
	p.leaveOut(o.label, "%s: %v", o.result.Position, err)
}

// add files an object by its kind, and reports whether a local run has a use for it.
func (p *planner) add(o object) (used bool, err error) {
	f := p.files
	switch kind := o.kind(); {
	case slices.Contains(planned, kind):
		// Positions on a bus go by the UID, so it is the same in every run.
		o.SetUID(types.UID(podstatus.Digest([]byte(kind.String() + "/" + o.name.String()))))
		f.served[kind] = append(f.served[kind], o)
	case kind == schema.GroupKind{Kind: "Secret"}, kind == schema.GroupKind{Kind: "ConfigMap"}:
		err = f.addContent(o)
	case kind == serviceKind:
		service := &corev1.Service{}
		err = o.decode(service)
		if err == nil {
			f.services[o.name] = service
		}
	case kind == schema.GroupKind{Kind: "Namespace"}:
		f.namespaces.Insert(o.GetName())
	default:
		return f.addDisplay(o), nil
	}
	return true, err
}

// absence says why an object that another names does not run.
func (p *planner) absence(kind schema.GroupKind, name types.NamespacedName) error {
	if p.files.present.Has(identity{kind, name}) {
		return fmt.Errorf("%s is left out", p.label(kind, name))
	}
	return fmt.Errorf("%s is not in the files; add it with -f", p.label(kind, name))
}
