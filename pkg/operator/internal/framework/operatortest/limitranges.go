package operatortest

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
)

// SetLimits replaces the LimitRange of the namespace "ns" with one of the given items, in YAML.
func (f *Fake) SetLimits(items string) {
	f.T.Helper()
	client, next := f.Kube.CoreV1().LimitRanges("ns"), Parse[corev1.LimitRange](f.T, `{metadata: {name: limits}, spec: {limits: [`+items+`]}}`)
	if Exists(f.T, client, next.Name) {
		Edit(f.T, client, next.Name, func(r *corev1.LimitRange) { r.Spec = next.Spec })
	} else {
		Create(f.T, client, next)
	}
	f.Settle()
}

// Resources describes a container's as "cpu REQUEST/LIMIT memory REQUEST/LIMIT", with 0 for what is not set.
func Resources(c corev1.Container) string {
	r := c.Resources
	return fmt.Sprintf("cpu %s/%s memory %s/%s", r.Requests.Cpu(), r.Limits.Cpu(), r.Requests.Memory(), r.Limits.Memory())
}
