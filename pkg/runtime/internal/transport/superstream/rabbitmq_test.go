//go:build e2e

package superstream

import (
	"crypto/tls"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/certificates"
	"github.com/millrace-dev/millrace/test/streams"
)

const loopback = "127.0.0.1"

func TestOnRabbitMQ(t *testing.T) {
	rabbit := brokers.RabbitMQ(t, loopback, brokers.WithStreams())
	t.Run("Running", func(t *testing.T) {
		for name, test := range map[string]func(*testing.T, *fixture){
			"KeysLandWhereTheOfficialClientPutsThemAfterGrowth": keysLandWhereTheOfficialClientPutsThemAfterGrowth,
			"ConcurrentKeysAndBatchesKeepTheirOrder":            concurrentKeysAndBatchesKeepTheirOrder,
			"ALostPartitionRefusesOnlyItsKeysUntilItIsBack":     aLostPartitionRefusesOnlyItsKeysUntilItIsBack,
			"TheLargestEventIsStoredAndALargerStoresNothing":    theLargestEventIsStoredAndALargerStoresNothing,
			"OnlyTheGivenAddressIsDialledOncePer256Partitions":  onlyTheGivenAddressIsDialledOncePer256Partitions,
			"AnAccountsFaultsAreNamed":                          anAccountsFaultsAreNamed,
		} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(t, newFixture(t, rabbit, patience))
			})
		}
	})
	t.Run("NothingIsConfirmedThroughAnOutageAndAllGoesOnAfterIt", func(t *testing.T) {
		f := newFixture(t, rabbit, 2*time.Second)
		resume := func(id string) {
			require.Eventually(t, func() bool { return f.send(keyed(id, "hello")) == nil }, patience, poll)
			f.awaitFault("")
		}
		resume("before")
		rabbit.Freeze()
		require.Error(t, f.send(keyed("frozen", "a")))
		f.awaitFault("in time")
		rabbit.Thaw()
		resume("thawed")

		rabbit.Stop()
		f.awaitFault("connection refused")
		require.ErrorContains(t, f.send(keyed("stopped", "hello")), "connection refused")
		rabbit.Start()
		resume("restarted")
		f.client = streams.Connect(t, rabbit)
		assert.Equal(t, []string{"before", "thawed", "restarted"}, slices.Compact(f.storedIDs(0)))
	})
}

func keysLandWhereTheOfficialClientPutsThemAfterGrowth(t *testing.T, f *fixture) {
	wanted := make([][]string, 12)
	for column, count := range []int{3, 4, 12} {
		f.grow(count)
		for key, indexes := range officialIndexes {
			id := fmt.Sprint(key, " of ", count)
			require.NoError(t, f.send(keyed(id, key)))
			wanted[indexes[column]] = append(wanted[indexes[column]], id)
		}
	}
	for index, ids := range wanted {
		assert.Equal(t, ids, f.storedIDs(index))
	}
}

func concurrentKeysAndBatchesKeepTheirOrder(t *testing.T, f *fixture) {
	const keys, each = 64, 300
	var sending sync.WaitGroup
	for n := range keys {
		sending.Go(func() {
			events := make([]event.Event, each)
			for i := range events {
				events[i] = keyed(strconv.Itoa(i), strconv.Itoa(n))
			}
			for batch := range slices.Chunk(events, []int{1, 1, 1, 70}[n%4]) {
				assert.NoError(t, f.send(batch...))
			}
		})
	}
	sending.Wait()
	total := 0
	for index := range 3 {
		next := map[string]int{}
		for _, e := range f.stored(index) {
			require.Equal(t, strconv.Itoa(next[Key(e)]), e.Attribute("id"))
			next[Key(e)]++
			total++
		}
	}
	assert.Equal(t, keys*each, total)
}

func aLostPartitionRefusesOnlyItsKeysUntilItIsBack(t *testing.T, f *fixture) {
	lost := f.route.Partitions[1]
	require.NoError(t, f.client.DeleteStream(lost))
	f.awaitFault(lost + `" takes no events: it does not exist`)
	require.ErrorContains(t, f.send(keyed("beside", "hello"), keyed("refused", "a")), lost)
	require.NoError(t, f.send(keyed("other", "order-2")))

	require.NoError(t, f.client.DeclareStream(lost, nil))
	f.awaitFault("")
	require.NoError(t, f.send(keyed("repaired", "a")))
	assert.Equal(t, [][]string{nil, {"repaired"}, {"other"}}, [][]string{f.storedIDs(0), f.storedIDs(1), f.storedIDs(2)})
}

func theLargestEventIsStoredAndALargerStoresNothing(t *testing.T, f *fixture) {
	sized := func(size int) event.Event { return newEvent("big", strings.Repeat("x", size), "subject", "hello") }
	sample, err := encode(sized(1000))
	require.NoError(t, err)
	largest := 1<<20 - publishOverhead - (len(sample) - 1000)

	require.ErrorIs(t, f.send(keyed("beside", "hello"), sized(largest+1)), errTooLarge)
	require.NoError(t, f.send(sized(largest), sized(largest)))
	stored := f.stored(0)
	require.Len(t, stored, 2)
	assert.Len(t, stored[1].Data, largest)
}

func onlyTheGivenAddressIsDialledOncePer256Partitions(t *testing.T, f *fixture) {
	issued := certificates.New(t, loopback)
	config := issued.Config(t)
	config.ClientAuth = tls.NoClientCert
	listener, err := tls.Listen("tcp", loopback+":0", config)
	require.NoError(t, err)
	accepted := f.relay(listener)
	// Streams are slow to make, so all places but the last share one.
	f.route.Partitions = append(slices.Repeat(f.route.Partitions[:1], 299), f.route.Partitions[1])
	f.route.Broker.TLS, f.route.Broker.CA = true, issued.CA
	f.apply()

	var events []event.Event
	var last []string
	for i := range 3000 {
		id := strconv.Itoa(i)
		if events = append(events, newEvent(id, "")); partitionOf(id, 300) == 299 {
			last = append(last, id)
		}
	}
	require.NoError(t, f.send(events...))
	assert.Len(t, accepted, 2)
	assert.Equal(t, last, f.storedIDs(299))
	assert.Len(t, f.stored(0), len(events)-len(last))
}

func anAccountsFaultsAreNamed(t *testing.T, f *fixture) {
	const password = "p@ss/%41 wörd"
	f.put("users/reader", fmt.Sprintf(`{"password":%q,"tags":""}`, password))
	f.route.Broker.Username = "reader"
	f.apply()
	f.awaitFault("refused the username and password")

	f.route.Broker.Password = password
	f.apply()
	f.awaitFault("refused the vhost")
	f.put("permissions/%2F/reader", `{"configure":"","write":"","read":".*"}`)
	f.awaitFault("may not write")
	f.put("permissions/%2F/reader", `{"configure":"","write":".*","read":""}`)
	f.awaitFault("")
	require.NoError(t, f.send(keyed("1", "a")))
}
