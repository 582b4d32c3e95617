package channelapi

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func annotated(key, value string) *metav1.ObjectMeta {
	return &metav1.ObjectMeta{Namespace: "ns", Annotations: map[string]string{key: value}}
}

func TestOnlyAChannelThatNamesABusLeavesTheSharedDispatcher(t *testing.T) {
	for bus, want := range map[string]string{"default": "ns", " default\n": "ns", "": "system", " ": "system"} {
		got, err := DispatcherNamespace(annotated(names.BusAnnotation, bus), "system")
		require.NoError(t, err)
		assert.Equal(t, want, got, "%q", bus)
	}
}

func TestAnUnreadableRetentionGivesItsDefaultAndAnError(t *testing.T) {
	defaults := routes.Retention{MaxAge: 24 * time.Hour, MaxBytes: 1 << 30}
	for key, values := range map[string][]string{kinds.MaxAgeAnnotation: {"", "7d", "999ms", "-1h"}, kinds.MaxBytesAnnotation: {"", "1GB", "63Ki", "2Pi", "-1Gi"}} {
		for _, value := range values {
			got, err := RetentionOf(annotated(key, value))
			require.ErrorContains(t, err, key, value)
			assert.Equal(t, defaults, got)
		}
	}
	got, err := RetentionOf(&metav1.ObjectMeta{Annotations: map[string]string{kinds.MaxAgeAnnotation: "1s", kinds.MaxBytesAnnotation: "64Ki"}})
	require.NoError(t, err)
	assert.Equal(t, routes.Retention{MaxAge: time.Second, MaxBytes: 64 << 10}, got)
}

func TestAReplayNeedsBothItsTimes(t *testing.T) {
	got, err := ReplayOf(annotated(kinds.ReplayAnnotation, `{"since":"1970-01-01T00:00:01Z","requested":"1970-01-01T00:00:02.5Z"}`))
	require.NoError(t, err)
	assert.Equal(t, []int64{1000, 2500}, []int64{got.Since.UnixMilli(), got.Requested.UnixMilli()})

	for _, value := range []string{"", "10m", "{}", `{"since":"1970-01-01T00:00:01Z"}`, `{"requested":"1970-01-01T00:00:01Z"}`} {
		got, err := ReplayOf(annotated(kinds.ReplayAnnotation, value))
		require.ErrorContains(t, err, "use millrace replay", value)
		assert.Zero(t, got)
	}
}

func TestAnEntryKeepsItsIDWhileItsURLsStay(t *testing.T) {
	entry := duckv1.SubscriberSpec{SubscriberURI: "http://a"}
	assert.Equal(t, EntryID(entry), EntryID(duckv1.SubscriberSpec{SubscriberURI: "http://a", Delivery: &duckv1.DeliverySpec{}}))
	assert.NotEqual(t, EntryID(entry), EntryID(duckv1.SubscriberSpec{ReplyURI: "http://a"}))
	assert.Equal(t, EntryID(duckv1.SubscriberSpec{Name: "a", SubscriberURI: "http://typo"}), EntryID(duckv1.SubscriberSpec{Name: "a", SubscriberURI: "http://a"}))
	assert.Equal(t, "u", EntryID(duckv1.SubscriberSpec{UID: "u", SubscriberURI: "http://a"}))
}

func TestOnlyArgosEventSourceIsASource(t *testing.T) {
	for ref, want := range map[duckv1.Reference]bool{
		{Kind: "EventSource", APIVersion: "argoproj.io/v1alpha1"}: true,
		{Kind: "EventSource", APIVersion: "argoproj.io"}:          true,
		{Kind: "EventSource", Group: "argoproj.io"}:               true,
		{Kind: "EventSource", APIVersion: "example.com/v1"}:       false,
		{Kind: "Sensor", APIVersion: "argoproj.io/v1alpha1"}:      false,
	} {
		assert.Equal(t, want, NamesSource(&messagingv1.Subscription{Spec: messagingv1.SubscriptionSpec{Channel: ref}}), ref)
	}
}
