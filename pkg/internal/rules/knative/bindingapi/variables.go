// Package bindingapi says which workloads a SinkBinding binds and what that does to them, as a patch and as an
// admission policy. It also builds what a ContainerSource owns.
package bindingapi

import (
	"encoding/json"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

const (
	sinkVariable      = "K_SINK"
	caCertsVariable   = "K_CA_CERTS"
	overridesVariable = "K_CE_OVERRIDES"
)

var variableNames = []string{sinkVariable, caCertsVariable, overridesVariable}

// Variables are those that a binding gives each container. None at all stand for a workload that is not bound.
type Variables []corev1.EnvVar

// VariablesOf returns those for a resolved sink. They are Knative's to the byte, so that a takeover rolls nothing.
func VariablesOf(sink duckv1.Address, overrides *duckv1.CEOverrides) Variables {
	variables := Variables{{Name: sinkVariable, Value: literal(sink.URL)}}
	if sink.CACerts != "" {
		variables = append(variables, corev1.EnvVar{Name: caCertsVariable, Value: literal(sink.CACerts)})
	}
	var encoded []byte
	if overrides != nil {
		encoded, _ = json.Marshal(overrides) // It holds only text.
	}
	return append(variables, corev1.EnvVar{Name: overridesVariable, Value: literal(string(encoded))})
}

// literal keeps the kubelet from expanding $(NAME) and $$. A value that has neither stays as Knative writes it.
func literal(text string) string {
	if strings.Contains(text, "$(") || strings.Contains(text, "$$") {
		return strings.ReplaceAll(text, "$", "$$")
	}
	return text
}

// VariablesIn returns those of a container's variables that a binding decides.
func VariablesIn(env []corev1.EnvVar) Variables {
	return slices.DeleteFunc(slices.Clone(env), func(e corev1.EnvVar) bool { return !isOurs(e) })
}

func isOurs(e corev1.EnvVar) bool { return slices.Contains(variableNames, e.Name) }

// areIn reports whether a container has exactly these, in any order.
func (v Variables) areIn(env []corev1.EnvVar) bool {
	return len(VariablesIn(env)) == len(v) && !slices.ContainsFunc(v, func(e corev1.EnvVar) bool { return !slices.Contains(env, e) })
}

func (v Variables) addTo(spec *corev1.PodSpec) {
	for _, containers := range [][]corev1.Container{spec.InitContainers, spec.Containers} {
		for i := range containers {
			containers[i].Env = append(slices.DeleteFunc(containers[i].Env, isOurs), v...)
		}
	}
}
