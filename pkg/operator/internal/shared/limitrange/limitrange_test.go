package limitrange

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"sigs.k8s.io/yaml"
)

func parse[T any](t *testing.T, text string) (value T) {
	t.Helper()
	require.NoError(t, yaml.UnmarshalStrict([]byte(text), &value))
	return value
}

func TestOnlyWhatTheNamespaceWouldRefuseIsChanged(t *testing.T) {
	const dispatcher, source = `{requests: {cpu: 50m, memory: 64Mi}, limits: {memory: 2Gi}}`, `{requests: {cpu: 10m, memory: 32Mi}}`
	for name, test := range map[string]struct{ items, wanted, fitted string }{
		"no LimitRange":   {``, dispatcher, dispatcher},
		"a wide one":      {`{type: Container, max: {memory: 4Gi, cpu: 2}, default: {memory: 4Gi, cpu: 2}}`, dispatcher, dispatcher},
		"one for claims":  {`{type: PersistentVolumeClaim, max: {storage: 1Gi}}`, dispatcher, dispatcher},
		"a default fits":  {`{type: Container, max: {memory: 1Gi}, default: {memory: 1Gi}}`, source, source},
		"a lower maximum": {`{type: Container, max: {memory: 1Gi}, default: {memory: 1Gi}}`, dispatcher, `{requests: {cpu: 50m, memory: 64Mi}, limits: {memory: 1Gi}}`},
		"the lowest of several": {
			`{type: Container, max: {memory: 1Gi}}, {type: Pod, max: {memory: 48Mi}}`, dispatcher, `{requests: {cpu: 50m, memory: 48Mi}, limits: {memory: 48Mi}}`,
		},
		"a minimum": {`{type: Container, min: {cpu: 100m, memory: 128Mi}}`, source, `{requests: {cpu: 100m, memory: 128Mi}}`},
		"a pod's maximum needs a limit": {
			`{type: Pod, max: {cpu: 4, memory: 256Mi}}`, source, `{requests: {cpu: 10m, memory: 32Mi}, limits: {cpu: 500m, memory: 256Mi}}`,
		},
		"a ratio": {`{type: Container, maxLimitRequestRatio: {memory: 3}}`, dispatcher, `{requests: {cpu: 50m, memory: 683Mi}, limits: {memory: 2Gi}}`},
		"a ratio beside a high default": {
			`{type: Container, max: {cpu: 8}, default: {cpu: 8}, maxLimitRequestRatio: {cpu: 4}}`, source, `{requests: {cpu: 125m, memory: 32Mi}, limits: {cpu: 500m}}`,
		},
		"a ratio beside a low default": {
			`{type: Container, default: {cpu: 200m}, maxLimitRequestRatio: {cpu: 4}}`, source, `{requests: {cpu: 50m, memory: 32Mi}, limits: {cpu: 200m}}`,
		},
		"a default below the request": {`{type: Container, default: {cpu: 5m}}`, source, `{requests: {cpu: 10m, memory: 32Mi}, limits: {cpu: 500m}}`},
		"a limit alone":               {`{type: Container, max: {memory: 1Gi}, maxLimitRequestRatio: {memory: 2}}`, `{limits: {memory: 8Gi}}`, `{limits: {memory: 1Gi}}`},
	} {
		fitted, err := yaml.Marshal(parse[Limits](t, "["+test.items+"]").Fit(parse[corev1.ResourceRequirements](t, test.wanted)))
		require.NoError(t, err)
		assert.YAMLEq(t, test.fitted, string(fitted), name)
	}
}

// refusal is why admission would turn a request and a limit down, in thousandths. 0 is not set.
func refusal(limits Limits, name corev1.ResourceName, request, limit int64) string {
	if limit > 0 && request > limit {
		return "the request is above the limit"
	}
	for _, item := range limits {
		if least, isSet := item.Min[name]; isSet && request < least.MilliValue() {
			return "min"
		}
		if most, isSet := item.Max[name]; isSet && (limit == 0 || limit > most.MilliValue()) {
			return "max"
		}
		if ratio, isSet := item.MaxLimitRequestRatio[name]; isSet && (limit == 0 || float64(limit)/float64(request)*1000 > float64(ratio.MilliValue())) {
			return "ratio"
		}
	}
	return ""
}

func TestAFittedContainerIsAdmittedAndFitsAsItIs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 5000 {
		name, unit := corev1.ResourceCPU, "m"
		if i%2 == 0 {
			name, unit = corev1.ResourceMemory, "Mi"
		}
		between := func(from, to int, unit string) corev1.ResourceList {
			return corev1.ResourceList{name: resource.MustParse(fmt.Sprint(from+random.IntN(to-from), unit))}
		}
		maybe := func(list corev1.ResourceList) corev1.ResourceList {
			return []corev1.ResourceList{nil, list}[random.IntN(2)]
		}
		limits := Limits{
			{Type: "Container", Min: maybe(between(1, 200, unit)), Max: maybe(between(200, 4000, unit)), Default: maybe(between(1, 4000, unit))},
			{Type: "Pod", Min: maybe(between(1, 200, unit)), Max: maybe(between(200, 4000, unit)), MaxLimitRequestRatio: maybe(between(10, 80, "00m"))},
		}
		fitted := limits.Fit(corev1.ResourceRequirements{Requests: between(1, 300, unit), Limits: maybe(between(300, 4000, unit))})

		request := fitted.Requests[name]
		limit, isSet := fitted.Limits[name]
		if !isSet {
			limit = limits[0].Default[name]
		}
		require.Empty(t, refusal(limits, name, request.MilliValue(), limit.MilliValue()), "case %d: %s and %s", i, &request, &limit)
		require.Equal(t, fitted, limits.Fit(fitted), "case %d", i)
	}
}
