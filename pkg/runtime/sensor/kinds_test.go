package sensor

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/jsonshape"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
)

func TestTheAPITheRulesAndThePodAgreeOnTheKinds(t *testing.T) {
	t.Parallel()
	var typed []string
	for key, field := range jsonshape.Fields(reflect.TypeFor[eventsv1alpha1.TriggerTemplate]()) {
		if field.Kind() != reflect.Pointer {
			continue
		}
		var template eventsv1alpha1.TriggerTemplate
		require.NoError(t, json.Unmarshal(fmt.Appendf(nil, `{%q: {}}`, key), &template))
		kind := triggerspec.KindOf(&template)
		assert.Equal(t, key, kind.Key, "the API has the kind %s; add its line to allKinds, in kinds.go of package triggerspec", key)
		if field == reflect.TypeFor[*runtime.RawExtension]() {
			continue
		}
		typed = append(typed, key)
		described := map[string]*[]eventsv1alpha1.Parameter{"parameters": kind.Parameters, "payload": kind.Payload, "dynamicHeaders": kind.Headers}
		for name, member := range jsonshape.Fields(field.Elem()) {
			if member == reflect.TypeFor[[]eventsv1alpha1.Parameter]() {
				assert.NotNil(t, described[name], "the describe function of %s leaves out the list %s, which would never be applied", key, name)
			}
		}
	}
	assert.ElementsMatch(t, typed, triggerspec.Served(), "each kind that has a Go type in the API needs a serve line in kinds.go of package triggerspec")
	assert.ElementsMatch(t, typed, slices.Collect(maps.Keys(kinds)), "each kind that has a Go type in the API needs a line in kinds.go of this package")
}
