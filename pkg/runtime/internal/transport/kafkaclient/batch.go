package kafkaclient

import (
	"context"
	"errors"
	"sync"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
)

// These bound the records of one ProduceAll that are under way together. The bytes are within Kafka's default limit on a batch.
const (
	runRecords = 500
	runBytes   = 768 << 10
)

// ProduceAll stores records, each key's in their order, and sets their partitions and offsets. It returns how many of the
// first are stored. Some after those may be too. When ctx ends, the rest are withdrawn unless an answer for them is outstanding.
func (p *Producer) ProduceAll(ctx context.Context, records []kgo.Record) (stored int, err error) {
	for stored < len(records) {
		run := nextRun(records[stored:])
		for i := range run {
			run[i].Context = ctx
		}
		failures := p.batching.tryAll(run)
		for i, err := range failures {
			// The batch's fault need not be the record's. But it cannot go again behind a later one of its key.
			mayRepeat := isTooLarge(err) || IsInvalid(err) || errors.Is(err, kerr.UnknownTopicID)
			if mayRepeat && !isOvertaken(run[i:], failures[i:]) {
				err = p.produce(ctx, &run[i])
			}
			if err != nil {
				return stored, err
			}
			stored++
		}
	}
	return stored, nil
}

// nextRun returns the first records that may be under way together. A large one goes alone, since the client may refuse it and take the next.
func nextRun(records []kgo.Record) []kgo.Record {
	bytes := 0
	for i := range records {
		bytes += len(records[i].Key) + len(records[i].Value)
		for _, header := range records[i].Headers {
			bytes += len(header.Key) + len(header.Value)
		}
		if i == runRecords || i > 0 && bytes > runBytes {
			return records[:i]
		}
	}
	return records
}

// isOvertaken reports whether a later record with the first one's key has been stored.
func isOvertaken(records []kgo.Record, failures []error) bool {
	for i := range records {
		if failures[i] == nil && string(records[i].Key) == string(records[0].Key) {
			return true
		}
	}
	return false
}

// tryAll hands records to the client in their order, or none if it has no room for all, and returns the outcome of each.
func (c *client) tryAll(records []kgo.Record) []error {
	failures := make([]error, len(records))
	var outcomes sync.WaitGroup
	c.mu.Lock()
	used := c.getLocked()
	hasRoom := used.BufferedProduceRecords()+int64(len(records)) <= maxBufferedRecords &&
		used.BufferedProduceBytes()+runBytes <= maxBufferedBytes
	for i := range records {
		if !hasRoom {
			failures[i] = kgo.ErrMaxBuffered
			continue
		}
		outcomes.Add(1)
		attempt := records[i] // The client changes it.
		used.TryProduce(context.Background(), &attempt, func(stored *kgo.Record, err error) {
			if failures[i] = err; err == nil {
				records[i].Partition, records[i].Offset = stored.Partition, stored.Offset
			}
			outcomes.Done()
		})
	}
	c.mu.Unlock()
	outcomes.Wait()
	return failures
}
