package plan

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/names"
	"github.com/millrace-dev/millrace/pkg/internal/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/revision"
	"github.com/millrace-dev/millrace/pkg/internal/settings"
	"github.com/millrace-dev/millrace/pkg/internal/validate"
)

var (
	busKind             = eventsv1alpha1.SchemeGroupVersion.WithKind("EventBus").GroupKind()
	sourceKind          = eventsv1alpha1.SchemeGroupVersion.WithKind("EventSource").GroupKind()
	sensorKind          = eventsv1alpha1.SchemeGroupVersion.WithKind("Sensor").GroupKind()
	channelKind         = messagingv1.SchemeGroupVersion.WithKind("Channel").GroupKind()
	inMemoryChannelKind = messagingv1.SchemeGroupVersion.WithKind("InMemoryChannel").GroupKind()
	subscriptionKind    = messagingv1.SchemeGroupVersion.WithKind("Subscription").GroupKind()
	serviceKind         = schema.GroupKind{Kind: "Service"}
	knativeServiceKind  = schema.GroupKind{Group: "serving.knative.dev", Kind: "Service"}

	// clusterKinds are ours, and have no local form.
	clusterKinds = map[schema.GroupKind]string{
		rabbitmqv1alpha1.SchemeGroupVersion.WithKind("SuperStream").GroupKind():         "needs a cluster and RabbitMQ",
		rabbitmqv1alpha1.SchemeGroupVersion.WithKind("SuperStreamConsumer").GroupKind(): "needs a cluster to run its pods",
		networkingv1alpha1.SchemeGroupVersion.WithKind("ServiceExport").GroupKind():     "needs a cluster and VPC Lattice",
		networkingv1alpha1.SchemeGroupVersion.WithKind("TargetGroupPolicy").GroupKind(): "needs a cluster and VPC Lattice",
		operatorv1alpha1.SchemeGroupVersion.WithKind("Millrace").GroupKind():            "needs a cluster, whose operator it configures",
	}
)

// object is one of the files', with its namespace filled in.
type object struct {
	*unstructured.Unstructured

	result validate.Result
	name   types.NamespacedName
	label  string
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
		if why, needsCluster := clusterKinds[o.kind()]; needsCluster {
			p.leaveOut(o.label, "%s", why)
			continue
		}
		// A fault in one namespace's default template leaves the others in force.
		if !p.admit(o) && o.GetKind() != "ConfigMap" {
			continue
		}
		switch used, err := p.add(o); {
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

// lastOfEach lets a later object replace an earlier one of its name, as kubectl apply does.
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
func (p *planner) refuse(o object, err error) { p.leaveOut(o.label, "%s: %v", o.result.Position, err) }

// add reports whether an object has a part to play.
func (p *planner) add(o object) (used bool, err error) {
	f := p.files
	switch kind := o.kind(); kind {
	case busKind, sourceKind, sensorKind, channelKind, inMemoryChannelKind, subscriptionKind:
		// Positions on a bus go by the UID, so it is the same in every run.
		o.SetUID(types.UID(podstatus.Digest([]byte(kind.String() + "/" + o.name.String()))))
		f.served[kind] = append(f.served[kind], o)
	case schema.GroupKind{Kind: "Secret"}, schema.GroupKind{Kind: "ConfigMap"}:
		err = f.addContent(o)
	case serviceKind:
		service := &corev1.Service{}
		if err = o.decode(service); err == nil {
			f.services[o.name] = service
		}
	case schema.GroupKind{Kind: "Namespace"}:
		f.namespaces.Insert(o.GetName())
	default:
		return f.addDisplay(o), nil
	}
	return true, err
}

func (f *files) addContent(o object) error {
	source, content := revision.Source{Kind: revision.ConfigMap, Name: o.GetName()}, revision.Content{}
	if o.GetKind() == "Secret" {
		var secret corev1.Secret
		if o.decode(&secret) != nil {
			return errUnreadableSecret
		}
		source.Kind, content.Binary = revision.Secret, secret.Data
		if content.Binary == nil {
			content.Binary = map[string][]byte{}
		}
		maps.Copy(content.Binary, revision.Content{Text: secret.StringData}.Data())
	} else {
		var configMap corev1.ConfigMap
		if err := o.decode(&configMap); err != nil {
			return err
		}
		content.Text, content.Binary = configMap.Data, configMap.BinaryData
	}
	if f.content[o.name.Namespace] == nil {
		f.content[o.name.Namespace] = revision.Snapshot{}
	}
	f.content[o.name.Namespace][source] = content
	return nil
}

// errUnreadableSecret stands for the decoder's error, which could quote a value.
var errUnreadableSecret = errors.New("each value must be base64 in data, or text in stringData; put numbers in quotes")

func (f *files) addDisplay(o object) bool {
	var pod corev1.PodTemplateSpec
	var workload appsv1.Deployment // Every kind that runs pods has its template in that place.
	if o.GetKind() == "Pod" {
		_ = o.decode(&pod) // What does not decode is no display.
	} else if o.decode(&workload) == nil {
		pod = workload.Spec.Template
	}
	if !slices.ContainsFunc(pod.Spec.Containers, isDisplay) {
		return false
	}
	if o.kind() == knativeServiceKind {
		f.knativeDisplays.Insert(o.name)
	} else {
		f.displays[o.name.Namespace] = append(f.displays[o.name.Namespace], pod)
	}
	return true
}

// isDisplay knows ours and Knative's.
func isDisplay(c corev1.Container) bool {
	words := slices.Concat(c.Command, c.Args)
	return len(words) > 1 && strings.HasSuffix(words[0], "millrace-runtime") && words[1] == "display" || strings.Contains(c.Image, "/event_display")
}

func (f *files) systemConfigMap(name string) (revision.Content, bool) {
	content, exists := f.content[names.SystemNamespace][revision.Source{Kind: revision.ConfigMap, Name: name}]
	return content, exists
}

func (p *planner) planSettings() {
	const label = "configmap/" + names.DispatcherSettings
	content, _ := p.files.systemConfigMap(names.DispatcherSettings)
	var err error
	if p.Settings, err = settings.ParseDispatcher(content.Data()); err != nil {
		p.Settings = settings.DefaultDispatcher() // The ConfigMap is among what is left out.
	}
	if collector := p.Settings.TracingEndpoint; collector != nil {
		host, err := p.serverFor(names.SystemNamespace, collector.Hostname(), portNumber(collector.Port()))
		if collector.Host = cmp.Or(host, collector.Host); err != nil {
			p.Settings.TracingEndpoint = nil
			p.leaveOut(label, "TracingEndpoint: %v", err)
		}
	}
}

// absence says why an object that another names does not run.
func (p *planner) absence(kind schema.GroupKind, name types.NamespacedName) error {
	if p.files.present.Has(identity{kind, name}) {
		return fmt.Errorf("%s is left out", p.label(kind, name))
	}
	return fmt.Errorf("%s is not in the files; add it with -f", p.label(kind, name))
}
