package kafka

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

const (
	// fetchBytes bounds what is read ahead from each broker, and partitionBytes from each partition.
	fetchBytes, partitionBytes = 1 << 20, 256 << 10
	// maxQueued bounds what waits for all partitions together.
	maxQueued = 16 << 20
	// longPoll also bounds how long a partition that is resumed waits for the fetch of its neighbours.
	longPoll = 500 * time.Millisecond
	// pauseAfter is how long a full partition holds up the others before it is paused. A pause costs it a fetch.
	pauseAfter = 200 * time.Millisecond
	// sessionTimeout is how long the partitions of a pod that died stay unread.
	sessionTimeout = 10 * time.Second
	// leaveTimeout covers the deliveries in flight, the last commit and leaving the group.
	leaveTimeout = 15 * time.Second
)

// session is a consumer's time in its group with one shape of the route.
type session struct {
	*consumer

	route   routes.KafkaReader
	reading event.KafkaReading
	aside   *bus.Aside

	// queued is the bytes that wait for the partitions, and drained is signalled when some have gone.
	queued  atomic.Int64
	drained chan struct{}
	share   limits.Share

	mu sync.Mutex
	// isOpen means that the group has its offsets, and has taken this pod in unless the reader is paused.
	isOpen     bool
	topics     map[string]topicState
	partitions map[topicPartition]*partition
	// pollFault is the last failure that the client has told of since the last probe.
	pollFault error
}

type topicPartition struct {
	topic  string
	number int32
}

// run takes part in the group until ctx ends, or one of the topics is replaced.
func (s *session) run(ctx context.Context) error {
	err := s.link.ask(ctx, func(ctx context.Context) error {
		topics, err := s.link.describe(ctx, s.route.Topics)
		if err != nil {
			return err
		}
		s.mu.Lock()
		s.topics = topics
		s.mu.Unlock()
		return s.initOffsets(ctx, s.route, topics)
	})
	if err != nil {
		return err
	}
	if s.route.Paused {
		s.setOpen(true)
		<-ctx.Done()
		return nil
	}

	// The client outlasts ctx, to commit and to leave the group.
	open, abort := sleep.Outlive(ctx, leaveTimeout)
	defer abort()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	client, err := kgo.NewClient(slices.Concat(s.link.connection, s.link.membership(s.route.Group, s.route.Topics), s.options(ctx), []kgo.Opt{kgo.WithContext(open)})...)
	if err != nil {
		return err
	}
	var prober sync.WaitGroup
	prober.Go(func() {
		defer stop()
		s.watch(ctx, client)
	})
	for s.awaitRoom(ctx) {
		s.handOver(client.PollFetches(ctx))
		client.AllowRebalance()
	}
	client.CloseAllowingRebalance()
	s.release(true)
	prober.Wait()
	return nil
}

func (k *link) membership(group string, topics []string) []kgo.Opt {
	return []kgo.Opt{
		kgo.ConsumerGroup(group), kgo.ConsumeTopics(topics...),
		// Knative's consumers use the sticky assignor, so they and we can share a group. Both are eager: a rebalance takes all partitions away.
		kgo.Balancers(kgo.StickyBalancer(), kgo.RangeBalancer()),
		kgo.SessionTimeout(sessionTimeout), kgo.HeartbeatInterval(k.timing.heartbeat),
	}
}

func (s *session) options(ctx context.Context) []kgo.Opt {
	return []kgo.Opt{
		kgo.AutoCommitMarks(), kgo.AutoCommitInterval(s.link.timing.commit), kgo.BlockRebalanceOnPoll(),
		kgo.ConsumeResetOffset(kgo.NewOffset().AtStart()),
		// With the markers of transactions, an offset reaches the end of its partition.
		kgo.FetchIsolationLevel(kgo.ReadCommitted()), kgo.KeepControlRecords(),
		kgo.FetchMaxBytes(fetchBytes), kgo.FetchMaxPartitionBytes(partitionBytes), kgo.FetchMaxWait(longPoll),
		kgo.OnPartitionsAssigned(func(_ context.Context, client *kgo.Client, added map[string][]int32) { s.take(ctx, client, added) }),
		kgo.AdjustFetchOffsetsFn(s.noteStarts),
		kgo.OnPartitionsRevoked(func(ctx context.Context, client *kgo.Client, _ map[string][]int32) {
			s.release(false)
			if err := client.CommitMarkedOffsets(ctx); err != nil {
				s.log(err, "The offsets cannot be committed, so the last events may be repeated")
			}
		}),
		kgo.OnPartitionsLost(func(context.Context, *kgo.Client, map[string][]int32) {
			s.release(true)
			s.setOpen(false)
		}),
	}
}

func (s *session) setOpen(isOpen bool) {
	s.mu.Lock()
	s.isOpen = isOpen
	if isOpen {
		s.pollFault = nil
	}
	s.mu.Unlock()
	if isOpen {
		s.setFault(nil)
	}
	s.link.OnChange()
}

func (s *session) take(ctx context.Context, client *kgo.Client, added map[string][]int32) {
	count, partitions := 0, map[topicPartition]*partition{}
	for _, numbers := range added {
		count += len(numbers)
	}
	for topic, numbers := range added {
		for _, number := range numbers {
			partitions[topicPartition{topic, number}] = s.startPartition(ctx, client, topicPartition{topic, number}, count)
		}
	}
	s.mu.Lock()
	s.partitions = partitions
	s.mu.Unlock()
	s.setOpen(true)
}

// current returns the partitions that the pod has. The map is never changed.
func (s *session) current() map[topicPartition]*partition {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.partitions
}

func (s *session) noteStarts(_ context.Context, offsets map[string]map[int32]kgo.Offset) (map[string]map[int32]kgo.Offset, error) {
	for at, p := range s.current() {
		if offset, isNew := offsets[at.topic][at.number]; isNew {
			p.next.Store(max(offset.EpochOffset().Offset, unknown))
		}
	}
	return offsets, nil
}

// release ends the work on all partitions, and waits until it has marked its offsets. If they may be another member's
// by now, the deliveries in flight are cut short.
func (s *session) release(areLost bool) {
	s.mu.Lock()
	partitions := s.partitions
	s.partitions = nil
	s.mu.Unlock()
	for _, p := range partitions {
		if p.stop(); areLost {
			p.abandon()
		}
	}
	for _, p := range partitions {
		<-p.done
	}
}

func (s *session) handOver(fetches kgo.Fetches) {
	partitions := s.current()
	fetches.EachPartition(func(fetched kgo.FetchTopicPartition) {
		if p := partitions[topicPartition{fetched.Topic, fetched.Partition}]; p != nil && len(fetched.Records) > 0 {
			p.push(fetched.Records)
		}
	})
	fetches.EachError(func(topic string, _ int32, err error) {
		if _, isLoss := errors.AsType[*kgo.ErrDataLoss](err); isLoss || errors.Is(err, context.Canceled) {
			return // The client goes on by itself after a loss.
		} else if topic == "" {
			err = groupFailure(s.route.Group, err)
		} else {
			err = topicFailure(topic, err)
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.pollFault = err
	})
}

// awaitRoom waits until another fetch may be taken, and pauses the partitions that stay full. It fails once ctx ends.
func (s *session) awaitRoom(ctx context.Context) bool {
	partitions := slices.Collect(maps.Values(s.current()))
	for deadline := time.Now().Add(pauseAfter); slices.ContainsFunc(partitions, (*partition).needsPause); {
		if left := time.Until(deadline); left <= 0 || !sleep.UntilWoken(ctx, s.drained, left) {
			for _, p := range partitions {
				p.pauseIfFull()
			}
		}
	}
	return s.link.buffer.Await(ctx, s.drained, func() bool {
		queued := s.queued.Load()
		if queued == 0 || queued >= maxQueued {
			return queued == 0
		}
		room := limits.Claim{Buffer: s.link.buffer, Share: &s.share}
		defer room.Release()
		return room.Grow(fetchBytes)
	})
}

// watch probes the topics until ctx ends or one is replaced. The client itself would retry in silence.
func (s *session) watch(ctx context.Context, client *kgo.Client) {
	for failures, isOpen := 0, false; ; {
		pause := s.link.pause(failures)
		if !isOpen {
			pause = min(pause, s.link.pause(quietFailures+1))
		}
		if !sleep.For(ctx, pause) {
			return
		}
		var topics map[string]topicState
		err := s.link.ask(ctx, func(ctx context.Context) (err error) {
			topics, err = s.link.describe(ctx, s.route.Topics)
			return err
		})
		if s.noteTopics(topics, client) {
			return
		}
		s.measure(ctx)
		s.mu.Lock()
		pollFault := s.pollFault
		if isOpen = s.isOpen; isOpen {
			s.pollFault = nil
		}
		s.mu.Unlock()
		if err == nil {
			failures = 0
			s.setFault(pollFault)
		} else if failures++; failures > quietFailures && ctx.Err() == nil {
			s.setFault(err)
		}
	}
}

// noteTopics reports whether a topic has been deleted and made again.
func (s *session) noteTopics(topics map[string]topicState, client *kgo.Client) (isReplaced bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for name, topic := range topics {
		if known := s.topics[name]; known.id != topic.id {
			return true
		} else if known.partitions != topic.partitions {
			client.ForceMetadataRefresh() // By itself the client would look for new partitions only after minutes.
		}
		s.topics[name] = topic
	}
	return false
}

// measure notes where the pod's partitions end. A failure leaves the last figures.
func (s *session) measure(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	partitions, byTopic := s.current(), map[string][]int32{}
	for at := range partitions {
		byTopic[at.topic] = append(byTopic[at.topic], at.number)
	}
	for topic, numbers := range byTopic {
		ends, _ := s.link.bounds(ctx, topic, numbers, kafkaclient.Latest)
		for number, end := range ends {
			if p := partitions[topicPartition{topic, number}]; p != nil {
				p.end.Store(end)
			}
		}
	}
}
