// Package kafka is the source that consumes a Kafka topic, as a group or from one partition.
package kafka

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"
	"golang.org/x/time/rate"
	"k8s.io/klog/v2"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

const (
	// fetchBytes bounds what is read ahead from each broker.
	fetchBytes = 4 << 20
	// longPoll also bounds how long a partition that is ready waits for the fetch of its neighbours.
	longPoll     = time.Second
	closeTimeout = 3 * time.Second
	unknown      = -1
)

type listener struct {
	spec          eventsv1alpha1.KafkaSource
	metadata      map[string]string
	idPrefix      string
	options       []kgo.Opt
	limiter       *rate.Limiter
	probeInterval time.Duration

	// partition is the one to read without a group.
	partition int32
	position  position
	// emitted has for a group the offset after the last record that was handed over, by topicPartition. It is ahead of
	// the commits while those fail.
	emitted sync.Map
}

// New returns the listener for spec.
func New(env source.Env, spec eventsv1alpha1.KafkaSource) (source.Listener, error) {
	servers := connspec.Servers(spec.URL)
	if len(servers) == 0 {
		return nil, errors.New("url names no broker")
	}
	options, err := kafkaclient.Options(spec.URL, spec.TLS, spec.SASL, env.Keys)
	if err != nil {
		return nil, err
	}
	l := &listener{
		spec:     spec,
		metadata: env.Metadata,
		idPrefix: fmt.Sprintf("%s:%s:%s:%s", env.Source, env.Name, servers[0], spec.Topic),
		options: append(options, kgo.FetchMaxBytes(fetchBytes), kgo.FetchMaxWait(longPoll), kgo.FetchIsolationLevel(kgo.ReadCommitted()),
			kgo.MetadataMinAge(longPoll)),
		limiter:       rate.NewLimiter(rate.Inf, 1),
		probeInterval: 5 * time.Second,
		position:      noPosition,
	}
	if spec.LimitEventsPerSecond > 0 {
		l.limiter.SetLimit(rate.Limit(spec.LimitEventsPerSecond))
	}
	if spec.ConsumerGroup == nil {
		if l.partition, err = sourcespec.KafkaPartition(spec.Partition); err != nil {
			return nil, fmt.Errorf("partition: %w", err)
		}
	}
	return l, nil
}

// session is one call of Listen.
type session struct {
	*listener
	sink   source.Sink
	client *kgo.Client
	// began is the position at the start, in the topic that the session reads. It is not changed afterwards.
	began position
}

func (l *listener) Listen(ctx context.Context, sink source.Sink) error {
	// The client outlasts ctx, to commit and to leave its group.
	open, abort := context.WithCancel(context.WithoutCancel(ctx))
	defer abort()
	s := &session{listener: l, sink: sink}
	client, err := kgo.NewClient(slices.Concat(s.groupOptions(), l.options, []kgo.Opt{kgo.WithContext(open)})...)
	if err != nil {
		return err
	}
	defer func() {
		defer time.AfterFunc(closeTimeout, abort).Stop()
		client.CloseAllowingRebalance()
	}()
	s.client = client
	if err := s.start(ctx); err != nil {
		return err
	}

	var prober sync.WaitGroup
	defer prober.Wait()
	healthy, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	prober.Go(func() { fail(s.watch(healthy)) })
	// A rebalance waits for no more than these.
	atATime := source.MaxBatch
	if l.spec.LimitEventsPerSecond > 0 {
		atATime = 1
	}
	for l.limiter.Wait(healthy) == nil {
		if err := s.handOver(ctx, client.PollRecords(healthy, atATime)); err != nil {
			return cmp.Or(context.Cause(healthy), err)
		}
		client.AllowRebalance()
	}
	return context.Cause(healthy)
}

func (s *session) start(ctx context.Context) error {
	topic, err := s.probe(ctx)
	if err != nil {
		return err
	}
	at := s.position.inTopic(topic.tag)
	if s.spec.ConsumerGroup != nil {
		if at.next == unknown {
			at.next = int64(len(topic.partitions))
			s.setPosition(s.sink, at)
		}
		s.began = at
		s.client.AddConsumeTopics(s.spec.Topic)
		return nil
	}
	switch {
	case at.next == unknown:
		newest, err := s.offsets(ctx, topic.partitions, stable)
		if err != nil {
			return err
		}
		at.next = newest[s.partition]
	case at.next > topic.ends[s.partition]:
		klog.InfoS("The partition ends before the position, as when its topic is made anew; reading it from the start", "topic", s.spec.Topic)
		at.next, at.epoch = 0, unknown
	}
	s.began = at
	s.setPosition(s.sink, at)
	// By the epoch, the client finds out whether the partition has lost records and has others in their place.
	s.client.AddConsumePartitions(map[string]map[int32]kgo.Offset{s.spec.Topic: {s.partition: kgo.NewOffset().At(at.next).WithEpoch(at.epoch)}})
	s.sink.Connected()
	return nil
}

func (s *session) handOver(ctx context.Context, fetches kgo.Fetches) error {
	for records := fetches.Records(); len(records) > 0; {
		var batch source.Batch
		for i := 0; i < len(records) && !batch.IsFull(); i++ {
			batch.Add(s.message(records[i]))
		}
		done, err := s.sink.EmitAll(ctx, batch.Messages)
		s.markDone(records[:done])
		if err != nil {
			return err
		}
		records = records[done:]
	}
	for _, failure := range fetches.Errors() {
		if _, isLoss := errors.AsType[*kgo.ErrDataLoss](failure.Err); !isLoss {
			return fmt.Errorf("read topic %s: %w", s.spec.Topic, failure.Err)
		}
		klog.ErrorS(failure.Err, "The broker has lost records; reading goes on")
	}
	return nil
}

// markDone moves the position, or the group's offsets, past records that the bus has.
func (s *session) markDone(records []*kgo.Record) {
	if s.spec.ConsumerGroup != nil {
		for _, record := range records {
			s.emitted.Store(topicPartition{s.began.topic, record.Partition}, kgo.EpochOffset{Offset: record.Offset + 1, Epoch: record.LeaderEpoch})
		}
		s.client.MarkCommitRecords(records...)
	} else if len(records) > 0 {
		at, last := s.began, records[len(records)-1]
		at.next, at.epoch = last.Offset+1, last.LeaderEpoch
		s.setPosition(s.sink, at)
	}
}
