package channelapi

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/validation"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
)

func TestServiceNamesAreKnatives(t *testing.T) {
	assert.Equal(t, "orders-kn-channel", ServiceName("orders"))
	assert.Equal(t, strings.Repeat("a", 52)+"-kn-channel", ServiceName(strings.Repeat("a", 52)))
	assert.Equal(t, "aaaaaaaaaaaaaaaaaaaae9e7e260dce84ffa6e0e7eb5fd9d37fc-kn-channel", ServiceName(strings.Repeat("a", 53)))
}

func TestEveryChannelNameGetsAValidServiceNameOfItsOwn(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	channelOf := map[string]string{}
	for range 5000 {
		name := make([]byte, 1+r.IntN(1+r.IntN(80)))
		for i := range name {
			name[i] = "ab1-."[r.IntN(5)]
		}
		if channel := string(name); len(validation.IsDNS1123Subdomain(channel)) == 0 {
			service := ServiceName(channel)
			require.Empty(t, validation.IsDNS1035Label(service), channel)
			require.Contains(t, []string{"", channel}, channelOf[service])
			channelOf[service] = channel
		}
	}
}

func TestDurationsAreISO8601(t *testing.T) {
	for text, want := range map[duckv1.Duration]time.Duration{
		"PT0.5S": 500 * time.Millisecond, "PT0,5S": 500 * time.Millisecond, "PT1H30M": 90 * time.Minute,
		"P1DT1S": 24*time.Hour + time.Second, "PT0S": 0, "P99999999999Y": longestDuration,
	} {
		policy, err := ParsePolicy(&duckv1.DeliverySpec{BackoffDelay: text})
		require.NoError(t, err)
		assert.Equal(t, want, policy.Delay, text)
	}
}

func TestABadDeliveryNamesItsField(t *testing.T) {
	for _, spec := range []string{
		`{"backoffDelay":"3s"}`, `{"backoffDelay":"P"}`, `{"backoffDelay":"PT"}`, `{"retryAfterMax":"-PT1S"}`, `{"timeout":"PT0S"}`,
		`{"backoffMax":"PT0S"}`, `{"backoffMax":"2s"}`,
		`{"timeout":5}`, `{"format":["json"]}`, `{"format":"xml"}`, `{"retry":-1}`, `{"backoffPolicy":"random"}`,
	} {
		var delivery duckv1.DeliverySpec
		require.NoError(t, json.Unmarshal([]byte(spec), &delivery), "one bad object must not break a list")
		_, err := ParsePolicy(&delivery)
		require.ErrorContains(t, err, strings.Split(spec, `"`)[1]+" is ")
	}
}

func TestAChannelIsToldOfEachFieldWithoutEffect(t *testing.T) {
	var channel messagingv1.InMemoryChannel
	require.NoError(t, json.Unmarshal([]byte(`{"spec": {
		"delivery": {"deadLetterSink": {"ref": {"apiVersion": "v1", "kind": "Service", "name": "a", "address": "https"}}},
		"subscribers": [
			{"uid": "u", "subscriberAudience": "a"},
			{"auth": {}, "subscriberAudience": "a", "replyAudience": "a", "delivery": {"deadLetterSink": {"audience": "a"}}}]}}`), &channel))
	var fields []string
	for _, note := range IgnoredOnChannel(&channel) {
		field, _, _ := strings.Cut(note, ": ")
		fields = append(fields, field)
	}
	assert.Equal(t, []string{
		"spec.delivery.deadLetterSink.ref.address", "spec.subscribers[1].auth", "spec.subscribers[1].subscriberAudience",
		"spec.subscribers[1].replyAudience", "spec.subscribers[1].delivery.deadLetterSink.audience",
	}, fields)
}

func TestWaitsStopGrowingAtBackoffMax(t *testing.T) {
	policy, err := ParsePolicy(&duckv1.DeliverySpec{BackoffDelay: "PT1S", BackoffMax: "PT3S"})
	require.NoError(t, err)
	for n, want := range map[int]time.Duration{1: time.Second, 2: 2 * time.Second, 3: 3 * time.Second, 40: 3 * time.Second} {
		assert.Equal(t, want, policy.Wait(n, 500, "", time.Time{}), n)
	}
}
