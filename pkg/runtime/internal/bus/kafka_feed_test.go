package bus_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

func numbered(subscription bus.Subscription, number int) bus.Subscription {
	subscription.Name += fmt.Sprint(number)
	return subscription
}

func TestAPodsKafkaReadersShareEachRecordAndOneThatComesLateMissesNothing(t *testing.T) {
	t.Parallel()
	s := kafkaShop(t, bustest.KafkaTopic(t))
	pod := watch(t, s.config, nil)
	s.open(numbered(triggerOf("a"), 3)).stop()
	first, second, other := s.openWith(pod, triggerOf("a")), s.openWith(pod, numbered(triggerOf("a"), 1)), s.openWith(pod, numbered(triggerOf("b"), 2))
	s.send(series("a", 1, 20)...)
	s.send("b1")
	for _, id := range series("a", 1, 20) {
		record := first.take()
		require.Equal(t, id, idOf(record))
		assert.Same(t, record, second.take())
	}
	other.expect("b1").finish().stop()

	late := s.openWith(pod, numbered(triggerOf("a"), 3)).expect(series("a", 1, 20)...)
	s.send("a21", "b2")
	for _, r := range []*reading{first, second, late} {
		assert.Empty(t, r.expect("a21").reported())
	}
	s.openWith(pod, numbered(triggerOf("b"), 2)).expect("b2")
}

func TestKafkaReadersThatShareAReadEachGetWhatFollowsALostTailOnce(t *testing.T) {
	t.Parallel()
	d := kafkaDisk(t)
	pod := watch(t, d.config, nil)
	readers := []*reading{d.openWith(pod, triggerOf("a")), d.openWith(pod, numbered(triggerOf("a"), 1))}
	d.send("a1")
	rollBack := d.save()
	d.send("a2", "a3")
	for _, r := range readers {
		r.expect("a1", "a2", "a3")
	}
	d.cut(true)
	rollBack()
	moment()
	d.send("a4", "a5", "a6")
	d.cut(false)
	for _, r := range readers {
		assert.Equal(t, []int64{0}, r.expect("a4", "a5", "a6").reported())
	}
}
