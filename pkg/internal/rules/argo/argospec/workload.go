package argospec

import (
	"crypto/sha256"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/validate/content"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/lru"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/sensorspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/starts"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// MaxSpecSize leaves room, in a ConfigMap, for the metadata.
const MaxSpecSize = 1000 << 10

// SpecSource is the source that holds a revision's Document.
var SpecSource = revision.Source{Kind: revision.Spec}

// Kind is a kind whose objects run pods from revisions.
type Kind struct {
	*kinds.Resource

	// decode fills in a Workload whose findings are empty.
	decode func(w *Workload, name string, document Document)
}

// Workloads has one for each kind that has revisions.
var Workloads = map[*kinds.Resource]Kind{kinds.EventSource: EventSource, kinds.Sensor: Sensor}

// Workload is what the operator needs to know of a spec. Only its findings count unless Err is nil.
type Workload struct {
	check.Findings
	eventsv1alpha1.WorkloadSpec
	References

	Service *eventsv1alpha1.Service
	// Elected means that the pods settle on the bus which of them works.
	Elected bool
	// Listeners counts an EventSource's event names.
	Listeners int
	// ReplicaSetLimit is the Deployment's revisionHistoryLimit, if the spec has one.
	ReplicaSetLimit *int32
	// LowPort means that a pod listens below port 1024.
	LowPort bool
	// CleansUp means that the object leaves something behind that one of its pods has to remove.
	CleansUp bool
	// LeavesOutside means that some of that is not on the bus.
	LeavesOutside bool
	// Leftovers has the name of the event for each queue, session or hook that the pods leave on a server, by what identifies that.
	Leftovers map[string]string
	// namedHooks has the hooks that the spec names, as Leftovers would, also those that it does not register.
	namedHooks map[string]bool
	// Readers has one for each event of each of a Sensor's triggers, also in a spec that is refused.
	Readers []starts.Reader
	// Sources names the EventSource of each event that a Sensor depends on, by starts.Reader.Event.
	Sources map[string]string
	// HookSecrets has the key that verifies an event's deliveries, by such as "github/push".
	HookSecrets map[string]*corev1.SecretKeySelector
	// CredentialHosts is the value of a Sensor's kinds.HostsAnnotation.
	CredentialHosts string
	// Division is from a Sensor's annotations.
	Division sensorspec.Division
	// SecretValues means that resource sources publish the values of Secrets.
	SecretValues bool
	// RegistersHooks means that the pods manage hooks.
	RegistersHooks bool
	// subjectTokens are the names that become part of a subject on JetStream.
	subjectTokens []token
}

// HookLeftover begins a hook's entry in Leftovers. The hook's key follows.
const HookLeftover = "hook/"

// Wants reports whether the spec has a use for one of another spec's Leftovers.
func (w *Workload) Wants(leftover string) bool {
	return w.Leftovers[leftover] != "" || w.namedHooks[leftover]
}

type token struct {
	at   check.At
	text string
}

// Parse checks what can be known from a document alone.
func (k Kind) Parse(name string, document Document) *Workload {
	w := &Workload{}
	if size := len(document[SpecKey]); size > MaxSpecSize {
		w.At("spec").Invalid("takes %d bytes as JSON; split it into objects of at most %d", size, MaxSpecSize)
		return w
	}
	checkFormat(w.At("metadata.name"), name, content.IsLabelValue)
	k.decode(w, name, document)
	checkFormat(w.At("spec.eventBusName"), BusName(w.EventBusName), validation.IsDNS1123Subdomain)
	checkTemplate(w.At("spec.template"), w.Template)
	return w
}

// Open checks a revision.
func (k Kind) Open(name string, snapshot revision.Snapshot) *Workload {
	w := k.Parse(name, snapshot[SpecSource].Text)
	if w.Err() == nil {
		w.CheckContent(snapshot)
	}
	return w
}

// CheckFor adds what depends on the kind of bus.
func (w *Workload) CheckFor(bus eventsv1alpha1.BusConfig) {
	for _, name := range w.subjectTokens {
		if bus.JetStream != nil && (name.text == "" || strings.ContainsAny(name.text, ".*> \t\r\n")) {
			name.at.Invalid(`%q cannot be part of a JetStream subject; use a name without dots, spaces, "*" and ">"`, name.text)
		}
	}
}

// Inputs returns what an object's revisions are made of, and its spec as it stands. Replicas are
// no part of them, so that scaling restarts nothing. A spec that is refused names no keys.
func (k Kind) Inputs(object *unstructured.Unstructured) ([]revision.Input, *Workload) {
	document := DocumentOf(object, "replicas")
	w := k.Parse(object.GetName(), document)
	if len(document[SpecKey]) > MaxSpecSize {
		return nil, w
	}
	inputs := []revision.Input{{Source: SpecSource, Text: document}}
	if w.Err() == nil {
		inputs = append(inputs, w.Inputs()...)
	}
	if replicas, _, _ := unstructured.NestedFieldNoCopy(object.Object, "spec", "replicas"); replicas != nil {
		if _, isNumber := replicas.(int64); !isNumber {
			w.At("spec.replicas").Warn("is not a whole number, so one pod runs")
		}
	}
	if text, isSet := object.GetAnnotations()[kinds.DeadlineAnnotation]; isSet && Deadline(object) == 0 {
		w.At("metadata.annotations").Field(kinds.DeadlineAnnotation).Warn("is %.40q, so the default applies; set it to a number of seconds, 1 or more", text)
	}
	return inputs, w
}

// Replicas returns the number of pods that an object asks for.
func Replicas(object *unstructured.Unstructured) int32 {
	replicas, _, _ := unstructured.NestedInt64(object.Object, "spec", "replicas")
	return int32(min(max(replicas, 1), math.MaxInt32))
}

// Deadline returns what kinds.DeadlineAnnotation asks for, or 0 if it is missing or unreadable.
func Deadline(object metav1.Object) time.Duration {
	seconds, err := strconv.ParseInt(object.GetAnnotations()[kinds.DeadlineAnnotation], 10, 32)
	if err != nil {
		return 0
	}
	return time.Duration(max(seconds, 0)) * time.Second
}

// Owner returns the reference that an object's children have.
func (k Kind) Owner(object metav1.Object) metav1.OwnerReference {
	return *metav1.NewControllerRef(object, k.GroupVersionKind())
}

// Series returns an object's revisions.
func (k Kind) Series(object metav1.Object) revision.Series {
	return revision.SeriesOf(object.GetNamespace(), k.Owner(object))
}

// DeploymentName names an object's Deployment. It looks like Argo's generated names, but is fixed, so there is never a second one.
func (k Kind) DeploymentName(object metav1.Object) string {
	sum := sha256.Sum256([]byte(object.GetUID()))
	return fmt.Sprintf("%s-%s-%x", object.GetName(), k.Singular(), sum[:3])
}

// checked remembers findings, since compiling a spec's scripts can take seconds and each report of a pod has it read again.
var checked = lru.New(2048)

// checkOnce adds what run finds in the spec of a document of some kind.
func (w *Workload) checkOnce(kind string, document Document, run func(check.At)) {
	key := sha256.Sum256([]byte(kind + "\n" + document[SpecKey]))
	remembered, _ := checked.Get(key)
	findings, known := remembered.(*check.Findings)
	if !known {
		findings = &check.Findings{}
		run(findings.At("spec"))
		checked.Add(key, findings)
	}
	w.Add(findings)
}
