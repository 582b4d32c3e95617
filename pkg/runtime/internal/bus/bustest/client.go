package bustest

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/busclient"
)

// Client is a bus client whose health a test can wait for.
type Client struct {
	bus.Client
	t      testing.TB
	health atomic.Pointer[bus.Health]
}

// Watch makes a client with connect, such as busclient.Connect. It is closed with the test.
func Watch(t testing.TB, connect func(bus.Options) (bus.Client, error), options bus.Options) *Client {
	c := &Client{t: t}
	options.OnHealth = func(health bus.Health) {
		if c.health.Swap(&health) == nil {
			assert.NotEmpty(t, health.Fault, "the first health")
		}
	}
	var err error
	c.Client, err = connect(options)
	require.NoError(t, err)
	t.Cleanup(c.Close)
	return c
}

// Lifetime is that of a claim by a client from ConnectQuick.
const Lifetime = 1500 * time.Millisecond

// ConnectQuick returns Connect with short elections, whose terms outlast their confirmation by grace.
func ConnectQuick(grace time.Duration) func(bus.Options) (bus.Client, error) {
	quick := bus.DefaultTiming
	quick.Probe, quick.Retry, quick.Renew = 100*time.Millisecond, 20*time.Millisecond, 50*time.Millisecond
	quick.Validity, quick.Lifetime, quick.Grace = time.Second, Lifetime, grace
	return func(options bus.Options) (bus.Client, error) { return busclient.ConnectWith(options, quick) }
}

// Health is the last that was reported.
func (c *Client) Health() bus.Health { return *c.health.Load() }

// AwaitHealthy waits until there is no fault.
func (c *Client) AwaitHealthy() *Client {
	c.t.Helper()
	c.await(func(fault string) bool { return fault == "" })
	return c
}

// AwaitFault waits for a fault with that text in it.
func (c *Client) AwaitFault(text string) {
	c.t.Helper()
	c.await(func(fault string) bool { return strings.Contains(fault, text) })
}

func (c *Client) await(wanted func(fault string) bool) {
	c.t.Helper()
	require.EventuallyWithT(c.t, func(t *assert.CollectT) {
		fault := c.Health().Fault
		assert.True(t, wanted(fault), "the fault is %q", fault)
	}, 2*patience, 5*time.Millisecond)
}

// Key selects a key of the Secret named bus.
func Key(key string) *corev1.SecretKeySelector {
	return &corev1.SecretKeySelector{LocalObjectReference: corev1.LocalObjectReference{Name: "bus"}, Key: key}
}
