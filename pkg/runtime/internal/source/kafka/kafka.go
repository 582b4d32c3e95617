// Package kafka is the source that consumes a Kafka topic, as a group or from one partition.
package kafka

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"
	"golang.org/x/time/rate"
	"k8s.io/klog/v2"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/connspec"
	"github.com/millrace-dev/millrace/pkg/internal/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/kafkaclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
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

	// Without a group, next is the offset to read in partition.
	partition int32
	next      int64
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
		spec:          spec,
		metadata:      env.Metadata,
		idPrefix:      fmt.Sprintf("%s:%s:%s:%s", env.Source, env.Name, servers[0], spec.Topic),
		options:       append(options, kgo.FetchMaxBytes(fetchBytes), kgo.FetchMaxWait(longPoll)),
		limiter:       rate.NewLimiter(rate.Inf, 1),
		probeInterval: 5 * time.Second,
		next:          unknown,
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

func (l *listener) Origin() []string {
	if l.spec.ConsumerGroup != nil {
		return nil
	}
	return []string{l.spec.URL, l.spec.Topic, strconv.Itoa(int(l.partition))}
}

// Resume takes the offset to read next.
func (l *listener) Resume(position string) {
	if next, err := strconv.ParseInt(position, 10, 64); err == nil && next >= 0 {
		l.next = next
	}
}

func (l *listener) reach(sink source.Sink, next int64) {
	if l.spec.ConsumerGroup == nil {
		l.next = next
		sink.Reached(strconv.FormatInt(next, 10))
	}
}

func (l *listener) Listen(ctx context.Context, sink source.Sink) error {
	// The client outlasts ctx, to commit and to leave its group.
	open, abort := context.WithCancel(context.WithoutCancel(ctx))
	defer abort()
	client, err := kgo.NewClient(slices.Concat(l.groupOptions(sink), l.options, []kgo.Opt{kgo.WithContext(open)})...)
	if err != nil {
		return err
	}
	defer func() {
		defer time.AfterFunc(closeTimeout, abort).Stop()
		client.CloseAllowingRebalance()
	}()
	if err := l.start(ctx, client, sink); err != nil {
		return err
	}

	var prober sync.WaitGroup
	defer prober.Wait()
	healthy, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	prober.Go(func() { fail(l.watch(healthy, client)) })
	for l.limiter.Wait(healthy) == nil {
		// One record at a time, so that a rebalance waits for no more than that.
		if err := l.handOver(ctx, client, sink, client.PollRecords(healthy, 1)); err != nil {
			return cmp.Or(context.Cause(healthy), err)
		}
		client.AllowRebalance()
	}
	return context.Cause(healthy)
}

func (l *listener) start(ctx context.Context, client *kgo.Client, sink source.Sink) error {
	ends, err := l.probe(ctx, client)
	if err != nil {
		return err
	}
	if l.spec.ConsumerGroup != nil {
		client.AddConsumeTopics(l.spec.Topic)
		return nil
	}
	switch end := ends[l.partition]; {
	case l.next == unknown:
		l.next = end
	case l.next > end:
		klog.InfoS("The partition ends before the position, as when its topic is made anew; reading it from the start", "topic", l.spec.Topic)
		l.next = 0
	}
	l.reach(sink, l.next)
	client.AddConsumePartitions(map[string]map[int32]kgo.Offset{l.spec.Topic: {l.partition: kgo.NewOffset().At(l.next)}})
	sink.Connected()
	return nil
}

func (l *listener) handOver(ctx context.Context, client *kgo.Client, sink source.Sink, fetches kgo.Fetches) error {
	for record := range fetches.RecordsAll() {
		if event, err := l.event(record); err != nil {
			sink.Skip(fmt.Errorf("offset %d of partition %d: %w", record.Offset, record.Partition, err))
		} else if err := sink.Emit(ctx, event); err != nil {
			return err
		}
		l.reach(sink, record.Offset+1)
		client.MarkCommitRecords(record)
	}
	for _, failure := range fetches.Errors() {
		if _, isLoss := errors.AsType[*kgo.ErrDataLoss](failure.Err); !isLoss {
			return fmt.Errorf("read topic %s: %w", l.spec.Topic, failure.Err)
		}
		klog.ErrorS(failure.Err, "The broker has lost records; reading goes on")
	}
	return nil
}
