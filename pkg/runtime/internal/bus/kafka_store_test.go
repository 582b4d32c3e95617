package bus_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/sasl/plain"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	cloudevent "github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	httpwire "github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

var storeOwner = bus.Owner{Kind: "Dispatcher", Namespace: "shop", Name: "default"}

// kafkaStore is a pod's view of the store of the channel orders.
type kafkaStore struct {
	t      *testing.T
	keeper bus.StoreKeeper
	plan   bus.StorePlan
	policy bus.RemovalPolicy
}

func newKafkaStore(t *testing.T, options bus.Options) *kafkaStore {
	client := bustest.Watch(t, bustest.ConnectQuick(time.Minute), options).AwaitHealthy()
	return &kafkaStore{
		t: t, keeper: client.Client.(bus.StoreKeeper),
		plan:   bus.StorePlan{Store: bus.NewStore(storeOwner, "orders"), MaxAge: time.Hour, MaxBytes: 1 << 30},
		policy: bus.RemovalPolicy{KnowsReaders: true, MayDelete: func(context.Context) error { return nil }},
	}
}

func ordersTopic(t *testing.T, b bustest.KafkaBus, namespace string) *kafkatest.Topic {
	return kafkatest.Open(t, b.URL, routes.ChannelTopic(b.Name, namespace, "default", "", "orders"))
}

// keepUntil makes passes until the store's state fits. It is nil if there is no store.
func (s *kafkaStore) keepUntil(fits func(*bus.StoreState) bool) {
	s.t.Helper()
	require.EventuallyWithT(s.t, func(t *assert.CollectT) {
		states, err := s.keeper.KeepStores(s.t.Context(), storeOwner, []bus.StorePlan{s.plan}, s.policy)
		require.NoError(t, err)
		var state *bus.StoreState
		if found, exists := states["orders"]; exists {
			state = &found
		}
		assert.True(t, fits(state), "the state is %+v", state)
	}, time.Minute, 20*time.Millisecond)
}

func isOpenStore(s *bus.StoreState) bool { return s != nil && *s == bus.StoreState{Open: true} }

func hasStoreFault(text string) func(*bus.StoreState) bool {
	return func(s *bus.StoreState) bool { return s != nil && strings.Contains(s.Fault, text) }
}

// append stores a batch with one key, and data of these sizes.
func (s *kafkaStore) append(sizes ...int) error {
	var events [][]byte
	for id, size := range sizes {
		e := cloudevent.Event{Data: make([]byte, size), Headers: httpwire.Headers{
			{Name: "ce-specversion", Value: "1.0"}, {Name: "ce-id", Value: fmt.Sprint(id)}, {Name: "ce-source", Value: "/test"},
			{Name: "ce-type", Value: "test"}, {Name: "ce-partitionkey", Value: "k"},
		}}
		events = append(events, e.Stored(nil))
	}
	return s.keeper.Append(s.t.Context(), s.plan, events)
}

func TestAChannelsTopicThatSomeoneElseMadeIsKeptFromDroppingEvents(t *testing.T) {
	t.Parallel()
	b := bustest.KafkaTopic(t)
	topic, s := ordersTopic(t, b, "shop"), newKafkaStore(t, bus.Options{Config: b.Config()})
	topic.Create(2, map[string]string{"cleanup.policy": "compact", "retention.bytes": "1000000"})
	require.ErrorContains(t, s.append(1), "takes no events")

	s.keepUntil(isOpenStore)
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		assert.Equal(t, []string{"delete", "-1", "-1"}, []string{topic.Setting("cleanup.policy"), topic.Setting("retention.bytes"), topic.Setting("retention.ms")})
	}, time.Minute, 20*time.Millisecond)
	assert.Len(t, topic.Describe().Partitions, 2)
}

func TestOnlyTopicsWithTheOwnersDigestAreListedAndDeleted(t *testing.T) {
	t.Parallel()
	b := bustest.KafkaTopic(t)
	ours := ordersTopic(t, b, "shop")
	others := []*kafkatest.Topic{ordersTopic(t, b, "bank"), kafkatest.Open(t, b.URL, b.Name+".orders.0123456789abcdef")}
	for _, topic := range append(others, ours) {
		topic.Create(1, nil)
	}
	s := newKafkaStore(t, bus.Options{Config: b.Config()})
	states, err := s.keeper.KeepStores(t.Context(), storeOwner, nil, s.policy)
	require.NoError(t, err)
	assert.Equal(t, map[string]bus.StoreState{"orders": {}}, states)

	allowed := s.policy
	s.plan.Closed, s.plan.Discard = true, true
	s.policy.MayDelete = func(context.Context) error { return errors.New("the routes are old") }
	s.keepUntil(hasStoreFault("the routes are old"))
	require.NoError(t, ours.Describe().Err)

	s.policy = allowed
	s.keepUntil(func(s *bus.StoreState) bool { return s == nil })
	require.Eventually(t, func() bool { return ours.Describe().Err != nil }, time.Minute, 20*time.Millisecond)
	for _, topic := range others {
		require.NoError(t, topic.Describe().Err)
	}
	states, err = s.keeper.KeepStores(t.Context(), storeOwner, nil, s.policy)
	require.NoError(t, err)
	assert.Empty(t, states)
}

func TestAPodWithOldRoutesStoresNothingInAClosedTopicAndAnUnreadOneStays(t *testing.T) {
	t.Parallel()
	b := bustest.KafkaTopic(t)
	active, stale := newKafkaStore(t, bus.Options{Config: b.Config()}), newKafkaStore(t, bus.Options{Config: b.Config()})
	active.plan.Readers = []bus.Subscription{{Owner: storeOwner, Name: "new", Window: &bus.Window{Store: active.plan.Store, Start: time.Now().Add(-time.Second)}}}
	active.keepUntil(isOpenStore)
	require.NoError(t, stale.append(1))

	active.plan.Closed, active.plan.MaxAge = true, time.Millisecond
	active.keepUntil(func(s *bus.StoreState) bool { return s != nil && !s.Open })
	require.Eventually(t, func() bool { return stale.append(1) != nil }, time.Minute, 20*time.Millisecond)
	for range 2 {
		time.Sleep(150 * time.Millisecond) // That is longer than a pod takes the store for open.
		active.keepUntil(func(s *bus.StoreState) bool { return s != nil && s.Fault == "" })
	}

	active.plan.Closed = false
	active.keepUntil(isOpenStore)
	require.Eventually(t, func() bool { return stale.append(1) == nil }, time.Minute, 20*time.Millisecond)
	assert.Zero(t, ordersTopic(t, b, "shop").Records()[0].Offset)

	active.plan.Closed, active.plan.Readers = true, nil
	active.keepUntil(func(s *bus.StoreState) bool { return s == nil })
}

func TestAnotherWritersRecordsFillAChannelsTopic(t *testing.T) {
	t.Parallel()
	b := bustest.KafkaTopic(t)
	s := newKafkaStore(t, bus.Options{Config: b.Config()})
	s.plan.MaxBytes, s.policy.KnowsReaders = 64<<10, false
	s.keepUntil(isOpenStore)
	topic := ordersTopic(t, b, "shop")
	for partition := range int32(4) {
		noise := make([]byte, 17<<10) // It is not compressed.
		_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
		topic.Produce(&kgo.Record{Partition: partition, Value: noise})
	}
	s.keepUntil(func(s *bus.StoreState) bool { return s.Full })
	require.ErrorIs(t, s.append(1), bus.ErrFull)

	s.policy.KnowsReaders = true
	s.keepUntil(isOpenStore)
	require.Eventually(t, func() bool { return s.append(1) == nil }, time.Minute, 20*time.Millisecond)
}

func TestABatchThatATopicTakesOnlyInPiecesIsStoredInOrderUpToAnEventThatIsTooLarge(t *testing.T) {
	t.Parallel()
	b := bustest.KafkaTopic(t)
	topic, s := ordersTopic(t, b, "shop"), newKafkaStore(t, bus.Options{Config: b.Config()})
	topic.Create(1, map[string]string{"max.message.bytes": "5000"})
	s.keepUntil(isOpenStore)

	require.ErrorIs(t, s.append(3000, 3001, 3002, 2<<20, 1), bus.ErrTooLarge)
	var sizes []int
	for _, record := range topic.Records() {
		sizes = append(sizes, len(record.Value))
	}
	assert.Equal(t, []int{3000, 3001, 3002}, sizes)
}

func TestAStoresFaultNamesEachGrantThatIsMissing(t *testing.T) {
	t.Parallel()
	cluster, err := kfake.NewCluster(kfake.NumBrokers(1), kfake.SeedTopics(1, "events"), kfake.EnableSASL(), kfake.EnableACLs(),
		kfake.Superuser("PLAIN", "admin", "admin"), kfake.User("PLAIN", "pod", "pod"))
	require.NoError(t, err)
	t.Cleanup(cluster.Close)
	admin, err := kadm.NewOptClient(kgo.SeedBrokers(cluster.ListenAddrs()...), kgo.SASL(plain.Auth{User: "admin", Pass: "admin"}.AsMechanism()))
	require.NoError(t, err)
	t.Cleanup(admin.Close)
	grant := func(on *kadm.ACLBuilder, pattern kadm.ACLPattern, operations ...kadm.ACLOperation) {
		_, err := admin.CreateACLs(t.Context(), on.ResourcePatternType(pattern).Allow("User:pod").Operations(operations...))
		require.NoError(t, err)
	}
	onChannels := func(operations ...kadm.ACLOperation) {
		grant(kadm.NewACLs().Topics("events."), kadm.ACLPatternPrefixed, operations...)
	}
	grant(kadm.NewACLs().Topics("events"), kadm.ACLPatternLiteral, kadm.OpRead, kadm.OpWrite)
	s := newKafkaStore(t, bus.Options{
		Config: eventsv1alpha1.BusConfig{Kafka: &eventsv1alpha1.KafkaBus{
			URL: cluster.ListenAddrs()[0], Topic: "events", SASL: &eventsv1alpha1.SASL{UserSecret: bustest.Key("user"), PasswordSecret: bustest.Key("password")},
		}},
		Keys: func(keys.Ref) ([]byte, error) { return []byte("pod"), nil },
	})

	s.keepUntil(hasStoreFault(`grant the bus's user Create, Read, Write, Delete and DescribeConfigs on the topic "events.orders.`))
	onChannels(kadm.OpRead)
	s.keepUntil(hasStoreFault("grant the user Create on it"))
	_, err = admin.CreateTopic(t.Context(), 1, 1, nil, routes.ChannelTopic("events", "shop", "default", "", "orders"))
	require.NoError(t, err)
	s.keepUntil(hasStoreFault("grant the bus's user Delete, DescribeConfigs, Write on the topic"))
	onChannels(kadm.OpWrite, kadm.OpDelete, kadm.OpDescribeConfigs)
	s.keepUntil(hasStoreFault("retention.ms=-1 on it, or grant the bus's user AlterConfigs"))
	onChannels(kadm.OpAlterConfigs)
	s.keepUntil(hasStoreFault(`grant the bus's user Read on the group "shop-default-`))
	require.Error(t, s.append(1))
	grant(kadm.NewACLs().Groups("shop-"), kadm.ACLPatternPrefixed, kadm.OpRead)
	s.keepUntil(isOpenStore)
	require.NoError(t, s.append(1))
}
