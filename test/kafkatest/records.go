package kafkatest

import (
	"cmp"
	"context"
	"fmt"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"
)

// Produce stores records in the partitions that they name.
func (o *Topic) Produce(records ...*kgo.Record) {
	o.t.Helper()
	// A new client knows of new partitions, and of a topic that was made again.
	client := o.connect()
	defer client.Close()
	require.NoError(o.t, client.ProduceSync(o.t.Context(), records...).FirstErr())
}

// Begin stores records in a transaction, which stays open until end is called.
func (o *Topic) Begin(records ...*kgo.Record) (end func(kgo.TransactionEndTry)) {
	o.t.Helper()
	client := o.connect(kgo.TransactionalID(fmt.Sprint("transaction-", names.Add(1))), kgo.TransactionTimeout(5*patience))
	o.t.Cleanup(client.Close)
	require.NoError(o.t, client.BeginTransaction())
	require.NoError(o.t, client.ProduceSync(o.t.Context(), records...).FirstErr())
	return func(outcome kgo.TransactionEndTry) {
		require.NoError(o.t, client.EndTransaction(o.t.Context(), outcome))
	}
}

// Records returns what the topic holds, in order within each partition. That includes aborted transactions.
func (o *Topic) Records() (records []*kgo.Record) {
	o.t.Helper()
	starts, err := o.offsets(o.Admin.ListStartOffsets)
	require.NoError(o.t, err)
	ends, err := o.offsets(o.Admin.ListEndOffsets)
	require.NoError(o.t, err)
	unread := map[int32]kgo.Offset{}
	for partition, end := range ends {
		if starts[partition] < end {
			unread[partition] = kgo.NewOffset().At(starts[partition])
		}
	}
	if len(unread) == 0 {
		return nil
	}
	client := o.connect(kgo.ConsumePartitions(map[string]map[int32]kgo.Offset{o.Name: unread}), kgo.KeepControlRecords())
	defer client.Close()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	for done := 0; done < len(unread); {
		fetches := client.PollFetches(ctx)
		require.NoError(o.t, fetches.Err())
		for record := range fetches.RecordsAll() {
			if record.Offset+1 == ends[record.Partition] {
				done++
			}
			if !record.Attrs.IsControl() {
				records = append(records, record)
			}
		}
	}
	return records
}

func (o *Topic) offsets(list func(context.Context, ...string) (kadm.ListedOffsets, error)) (map[int32]int64, error) {
	listed, err := list(uncached(), o.Name)
	offsets := map[int32]int64{}
	listed.Each(func(partition kadm.ListedOffset) { offsets[partition.Partition] = partition.Offset })
	return offsets, cmp.Or(err, listed.Error())
}
