package eventsource

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/jsonshape"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
)

func TestTheAPITheRulesAndThePodAgreeOnTheTypes(t *testing.T) {
	t.Parallel()
	types := typesOf(&eventsv1alpha1.EventSourceSpec{})
	for key, field := range jsonshape.Fields(reflect.TypeFor[eventsv1alpha1.EventSourceSpec]()) {
		if field.Kind() != reflect.Map {
			continue
		}
		runs, isRun := types[key]
		delete(types, key)
		assert.True(t, isRun, "the API has the type %s; add its line to typesOf, in types.go of this package", key)

		var spec eventsv1alpha1.EventSourceSpec
		require.NoError(t, json.Unmarshal(fmt.Appendf(nil, `{%q: {"e": {"metadata": {"a": "b"}, "filter": {"expression": "true"}}}}`, key), &spec))
		events := sourcespec.Events(&spec)
		if !assert.Len(t, events, 1, "the API has the type %s; add its line to Events, in types.go of package sourcespec", key) || !isRun {
			continue
		}
		event, hasFilter := events[0], jsonshape.Fields(field.Elem())["filter"] == reflect.TypeFor[*eventsv1alpha1.EventFilter]()
		assert.Equal(t, key, event.Type, "the line of %s in sourcespec has another key", key)
		assert.True(t, event.Metadata != nil && (event.Filter != nil) == hasFilter, "the describe function of %s must pass on its metadata and filter", key)
		assert.Equal(t, sourcespec.IsElected(events), runs.listener != nil, "%s must be served over HTTP in both sourcespec and typesOf, or in neither", key)
	}
	assert.Empty(t, slices.Sorted(maps.Keys(types)), "typesOf has keys that EventSourceSpec lacks")
}
