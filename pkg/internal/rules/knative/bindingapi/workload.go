package bindingapi

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

const (
	// boundAnnotation names the SinkBinding whose variables a workload has. It is not on the pod template, so it rolls nothing.
	boundAnnotation = "bindings.millrace.dev/sink-binding"
	boundPointer    = "/metadata/annotations/bindings.millrace.dev~1sink-binding"
)

var containerLists = []string{"initContainers", "containers"}

// Workload is the little that bindings need to know of one. Of ObjectMeta it has only the names, the UID and the version.
type Workload struct {
	metav1.ObjectMeta

	// BoundBy names the binding that has marked it.
	BoundBy string
	// Obstacle says why it must not be patched, and what to do about that.
	Obstacle string
	// IsOver means that it starts no more pods.
	IsOver bool

	labels, jobLabels labels.Set
	hasAnnotations    bool
	containers        []container
}

// container has the names of its variables, and the values of only those that bindings set.
type container struct {
	pointer string
	env     []corev1.EnvVar
}

// ReadWorkload reads an object of a kind.
func ReadWorkload(kind Kind, object *unstructured.Unstructured) Workload {
	w := Workload{
		ObjectMeta: metav1.ObjectMeta{Namespace: object.GetNamespace(), Name: object.GetName(), UID: object.GetUID(), ResourceVersion: object.GetResourceVersion()},
		BoundBy:    object.GetAnnotations()[boundAnnotation],
		IsOver:     object.GetDeletionTimestamp() != nil || kind == Job && hasFinished(object),

		labels: object.GetLabels(), hasAnnotations: len(object.GetAnnotations()) > 0,
	}
	for _, list := range containerLists {
		path := append(kind.podSpecPath(), list)
		for i, item := range mapsAt(object.Object, path...) {
			w.containers = append(w.containers, container{fmt.Sprintf("/%s/%d/env", strings.Join(path, "/"), i), readEnv(item)})
		}
	}
	if kind == CronJob {
		w.jobLabels, _, _ = unstructured.NestedStringMap(object.Object, "spec", "jobTemplate", "metadata", "labels")
		if len(w.jobLabels) == 0 { // The API server then gives a Job those of its pods.
			w.jobLabels, _, _ = unstructured.NestedStringMap(object.Object, "spec", "jobTemplate", "spec", "template", "metadata", "labels")
		}
	}

	switch owner := metav1.GetControllerOfNoCopy(object); {
	case kind == Job:
		w.Obstacle = "a Job cannot be changed; create it again where Jobs are bound at admission, or have a CronJob create it"
	case IsOfContainerSource(object):
		w.Obstacle = "it gets its sink from containersource/" + owner.Name + "; change that, or the subject"
	case names.IsManaged(w.labels):
		w.Obstacle = "the operator runs it; change the subject so that it is left out"
	case kind == ReplicaSet && owner != nil:
		w.Obstacle = fmt.Sprintf("its %s would replace it; bind that", owner.Kind)
	case len(w.containers) == 0:
		w.Obstacle = "it has no containers under " + strings.Join(kind.podSpecPath(), ".") + "; change the subject so that it is left out"
	}
	return w
}

// mapsAt returns a list's items, with nil for one that is no map.
func mapsAt(object map[string]any, path ...string) (items []map[string]any) {
	value, _, _ := unstructured.NestedFieldNoCopy(object, path...)
	list, _ := value.([]any)
	for _, item := range list {
		fields, _ := item.(map[string]any)
		items = append(items, fields)
	}
	return items
}

func readEnv(container map[string]any) (env []corev1.EnvVar) {
	for _, fields := range mapsAt(container, "env") {
		var e corev1.EnvVar
		if e.Name, _ = fields["name"].(string); isOurs(e) {
			e.Value, _ = fields["value"].(string)
			if fields["valueFrom"] != nil {
				e.ValueFrom = &corev1.EnvVarSource{}
			}
		}
		env = append(env, e)
	}
	return env
}

func hasFinished(job *unstructured.Unstructured) bool {
	return slices.ContainsFunc(mapsAt(job.Object, "status", "conditions"), func(c map[string]any) bool {
		return c["status"] == string(corev1.ConditionTrue) && (c["type"] == string(batchv1.JobComplete) || c["type"] == string(batchv1.JobFailed))
	})
}

// Has reports whether each of its containers has exactly some variables.
func (w Workload) Has(variables Variables) bool {
	return len(w.containers) > 0 && !slices.ContainsFunc(w.containers, func(c container) bool { return !variables.areIn(c.env) })
}

type operation struct {
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value any    `json:"value,omitempty"`
}

// Bind returns the JSON patch that gives it a binding's variables and mark, or nil if it has them. The patch holds for this
// version of the workload only.
func (w Workload) Bind(binding string, variables Variables) []byte {
	var operations []operation
	for _, c := range w.containers {
		if !variables.areIn(c.env) {
			operations = append(operations, c.replace(variables)...)
		}
	}
	switch {
	case binding == w.BoundBy:
	case binding == "":
		operations = append(operations, operation{Op: "remove", Path: boundPointer})
	case w.hasAnnotations:
		operations = append(operations, operation{"add", boundPointer, binding})
	default:
		operations = append(operations, operation{"add", "/metadata/annotations", map[string]string{boundAnnotation: binding}})
	}
	if len(operations) == 0 {
		return nil
	}
	patch, _ := json.Marshal(append(operations, operation{"replace", "/metadata/resourceVersion", w.ResourceVersion})) // It holds only text.
	return patch
}

// Unbind returns the patch that undoes Bind, or nil.
func (w Workload) Unbind() []byte { return w.Bind("", nil) }

func (c container) replace(variables Variables) (operations []operation) {
	if len(c.env) == 0 {
		return []operation{{"add", c.pointer, variables}}
	}
	for i, e := range slices.Backward(c.env) {
		if isOurs(e) {
			operations = append(operations, operation{Op: "remove", Path: fmt.Sprint(c.pointer, "/", i)})
		}
	}
	for _, e := range variables {
		operations = append(operations, operation{"add", c.pointer + "/-", e})
	}
	return operations
}
