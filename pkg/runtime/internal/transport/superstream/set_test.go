package superstream

import (
	"net"
	"net/http/httptest"
	"net/netip"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

const patience, poll = time.Minute, 10 * time.Millisecond

func serving(t *testing.T, options Options, all ...routes.SuperStream) *Set {
	set := NewSet(options)
	t.Cleanup(set.Close)
	set.Apply(all)
	return set
}

func send(t *testing.T, set *Set, name string, events ...event.Event) error {
	return set.Publish(t.Context(), name, events)
}

// awaitFault takes "" for none.
func awaitFault(t *testing.T, set *Set, name, wanted string) {
	t.Helper()
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		report, isListed := set.Report()[name]
		require.True(t, isListed)
		assert.Contains(t, report.Fault, wanted)
		assert.Equal(t, wanted == "", report.Fault == "", report.Fault)
	}, patience, poll)
}

// silent takes connections, and never reads from them.
func silent(t *testing.T) routes.SuperStream {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return routes.SuperStream{Name: "s", Broker: routes.StreamBroker{Address: listener.Addr().String()}, Partitions: []string{"s-0"}}
}

func TestWhatIsNoBrokerIsRefusedWithItsCause(t *testing.T) {
	plain, secure := httptest.NewUnstartedServer(nil), httptest.NewTLSServer(nil)
	plain.Config.ReadHeaderTimeout = 100 * time.Millisecond // It waits for a line's end, which never comes.
	plain.Start()
	t.Cleanup(plain.Close)
	t.Cleanup(secure.Close)
	for cause, edit := range map[string]func(*routes.SuperStream){
		"no partitions":       func(r *routes.SuperStream) { r.Partitions = nil },
		"cannot be found":     func(r *routes.SuperStream) { r.Broker = routes.StreamBroker{} },
		"no PEM":              func(r *routes.SuperStream) { r.Broker.TLS, r.Broker.CA = true, "none" },
		"unknown authority":   func(r *routes.SuperStream) { r.Broker.TLS, r.Broker.Address = true, secure.Listener.Addr().String() },
		"the stream plugin's": func(r *routes.SuperStream) { r.Broker.Address, r.Broker.Username = plain.Listener.Addr().String(), "u" },
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			route := silent(t)
			edit(&route)
			set := serving(t, Options{Timeout: patience}, route)
			awaitFault(t, set, "s", cause)
			require.ErrorContains(t, send(t, set, "s", newEvent("1", "")), cause)
		})
	}
}

func TestASilentBrokerHoldsNoCallForLongAndIsReported(t *testing.T) {
	t.Parallel()
	var changes atomic.Int32
	set := serving(t, Options{Timeout: 100 * time.Millisecond, OnChange: func() { changes.Add(1) }}, silent(t))
	require.ErrorContains(t, send(t, set, "s", newEvent("1", "")), "in time")
	awaitFault(t, set, "s", "does not answer in time")
	require.Eventually(t, func() bool { return changes.Load() == 2 }, patience, poll)
}

func TestApplyKeepsWhatIsUnchangedAndReportsWhatIsStillConnecting(t *testing.T) {
	t.Parallel()
	route := silent(t)
	set := serving(t, Options{Timeout: time.Hour}, route)
	first := set.producers["s"]
	set.Apply([]routes.SuperStream{route})
	assert.Same(t, first, set.producers["s"])
	assert.Equal(t, map[string]podstatus.SuperStream{"s": {Fault: "it is connecting to the broker"}}, set.Report())

	route.Broker.Password = "new"
	set.Apply([]routes.SuperStream{route})
	assert.NotSame(t, first, set.producers["s"])

	set.Apply(nil)
	require.ErrorIs(t, send(t, set, "s"), errNoRoute)
	assert.Empty(t, set.Report())
}

func TestTheDialersGuardJudgesAnAddress(t *testing.T) {
	const restricted = "[fe80::1]:5552"
	err := newDialer(Options{}).Control("tcp", restricted, nil)
	assert.Equal(t, addresses.ErrRestricted.Error(), causeOf(err))
	allowing := Options{Guard: addresses.Guard{Allowed: []netip.Prefix{netip.MustParsePrefix("fe80::/64")}}}
	require.NoError(t, newDialer(allowing).Control("tcp", restricted, nil))
}
