package bus_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/busclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

// withAsides gives a test a function that returns a new client's view of an owner's Aside.
func withAsides(t *testing.T, test func(t *testing.T, asideOf func(name string) *bus.Aside)) {
	t.Parallel()
	run := func(t *testing.T, config eventsv1alpha1.BusConfig) {
		test(t, func(name string) *bus.Aside {
			return bustest.Watch(t, busclient.Connect, bus.Options{Config: config}).AwaitHealthy().Aside(bus.Owner{Kind: "sensor", Namespace: "ns", Name: name})
		})
	}
	t.Run("JetStream", func(t *testing.T) {
		t.Parallel()
		run(t, bustest.JetStream(t, func(o *server.Options) { o.MaxPayload = 64 << 10 }).Config())
	})
	t.Run("Kafka", func(t *testing.T) {
		t.Parallel()
		run(t, bustest.KafkaTopic(t).Config())
	})
}

func valuesIn(t *testing.T, aside *bus.Aside, group string) map[string]string {
	items, err := aside.List(t.Context(), group)
	require.NoError(t, err)
	values := map[string]string{}
	for _, item := range items {
		value, err := aside.Get(t.Context(), item)
		require.NoError(t, err)
		values[item.Name] = string(value)
	}
	return values
}

func TestValuesOfAnySizeAreSetAsideReplacedAndDeleted(t *testing.T) {
	withAsides(t, func(t *testing.T, asideOf func(string) *bus.Aside) {
		writer, other := asideOf("a"), asideOf("a")
		assert.Empty(t, valuesIn(t, other, "g"))
		random, want, items := rand.NewChaCha8([32]byte{}), map[string]string{}, map[string]*bus.Item{}
		for _, put := range []struct {
			name string
			size int
		}{{"empty", 0}, {"small", 100}, {"large", 3 << 20}, {"shrinks", 2 << 20}, {"shrinks", 5}, {"small", 1 << 20}, {"gone", 1 << 20}} {
			value := make([]byte, put.size)
			_, _ = random.Read(value)
			if items[put.name] == nil {
				items[put.name] = &bus.Item{Group: "g", Name: put.name, Summary: json.RawMessage(`{"é":1}`)}
			}
			before, err := other.Version(t.Context())
			require.NoError(t, err)
			require.NoError(t, writer.Put(t.Context(), items[put.name], value))
			after, err := other.Version(t.Context())
			require.NoError(t, err)
			assert.NotEqual(t, before, after)
			want[put.name] = string(value)
		}
		// To this item it is as if a Put had failed, and happened.
		unaware := &bus.Item{Group: "g", Name: "large"}
		value, err := other.Get(t.Context(), unaware)
		require.NoError(t, err)
		assert.Len(t, value, 3<<20)

		listed, err := other.List(t.Context(), "g")
		require.NoError(t, err)
		gone := listed[len(listed)-1]
		assert.JSONEq(t, `{"é":1}`, string(gone.Summary))
		require.NoError(t, writer.Delete(t.Context(), items["gone"]))
		delete(want, "gone")
		_, err = other.Get(t.Context(), &bus.Item{Group: "g", Name: "gone"})
		require.ErrorIs(t, err, bus.ErrGone)

		got := valuesIn(t, other, "g")
		assert.Len(t, got, len(want))
		for name, value := range want {
			assert.True(t, got[name] == value, name) //nolint:testifylint // The values are too long to print.
		}
		assert.Empty(t, valuesIn(t, asideOf("b"), "g"))
	})
}

func TestKeepOnlyRemovesTheOwnersOtherGroups(t *testing.T) {
	withAsides(t, func(t *testing.T, asideOf func(string) *bus.Aside) {
		ours, theirs := asideOf("a"), asideOf("b")
		for i := range 600 {
			require.NoError(t, ours.Put(t.Context(), &bus.Item{Group: "kept", Name: fmt.Sprint(i)}, []byte("1")))
		}
		require.NoError(t, ours.Put(t.Context(), &bus.Item{Group: "old", Name: "x"}, []byte("2")))
		require.NoError(t, theirs.Put(t.Context(), &bus.Item{Group: "old", Name: "x"}, []byte("3")))

		require.NoError(t, ours.KeepOnly(t.Context(), []string{"kept"}))
		assert.Len(t, valuesIn(t, ours, "kept"), 600)
		assert.Empty(t, valuesIn(t, ours, "old"))
		require.NoError(t, ours.KeepOnly(t.Context(), nil))
		assert.Empty(t, valuesIn(t, ours, "kept"))
		assert.Equal(t, map[string]string{"x": "3"}, valuesIn(t, theirs, "old"))
	})
}
