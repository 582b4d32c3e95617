package kafka

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	buskafka "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/kafka"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

const (
	// requestTimeout bounds one check, or one step of a deletion.
	requestTimeout = 15 * time.Second
	// quietFailures is how many failures in a row status does not tell of, since a restart of a broker causes some.
	quietFailures = 2
	// removalPatience is how long a deletion is tried. Its credentials may have been withdrawn together with the object.
	removalPatience = 10 * time.Minute
)

// link is a pod's connection to Kafka for one object.
type link struct {
	*Options

	set    *Set
	key    routes.Key
	buffer *limits.Buffer
	plan   atomic.Pointer[plan]
	// unusable says why the connection cannot work. There are no clients then.
	unusable   error
	connection []kgo.Opt
	requests   *kgo.Client
	producer   *kafkaclient.Producer
	once       *kafkaclient.Once

	// reading ends when the link is to stop, or the pod.
	reading context.Context //nolint:containedctx // Consumers are started for as long as the link lives.
	resign  context.CancelFunc
	workers sync.WaitGroup
	// topic is the last report on it, and wake has it checked before that is due.
	topic atomic.Pointer[podstatus.Kafka]
	wake  chan struct{}
	// consumers is by ID. The set's lock guards it.
	consumers map[string]*consumer
}

// plan is a route, and the digests of its document and its topic.
type plan struct {
	routes.Kafka

	document, digest string
}

func (s *Set) connect(route routes.Kafka, document string, buffer *limits.Buffer) *link {
	k := &link{Options: &s.options, set: s, key: route.Key, buffer: buffer, once: kafkaclient.NewOnce(), wake: make(chan struct{}, 1)}
	k.plan.Store(&plan{route, document, podstatus.TopicDigest(route)})
	k.topic.Store(&podstatus.Kafka{})
	k.unusable = k.makeClients(route.Connection)

	wanted, resign := context.WithCancel(s.open)
	reading, stop := context.WithCancel(s.reading)
	k.reading, k.resign = reading, func() { stop(); resign() }
	if route.Topic != nil {
		k.workers.Go(func() { k.keepTopic(reading) })
	}
	s.running.Go(func() {
		<-wanted.Done()
		k.workers.Wait()
		if k.unusable == nil {
			k.producer.Close()
			k.requests.Close()
		}
	})
	return k
}

func (k *link) makeClients(connection routes.KafkaConnection) error {
	options, err := kafkaclient.GuardedOptions(connection, k.Guard.Check)
	if err != nil {
		return err
	}
	k.connection = slices.Clip(append(options, kgo.MetadataMinAge(k.timing.retry)))
	if k.producer, err = kafkaclient.NewProducer(append(k.connection, kgo.RecordPartitioner(keyOrSpread())), false); err != nil {
		return err
	}
	k.requests, err = buskafka.NewRequests(k.connection)
	return err
}

func (k *link) connectsAs(connection routes.KafkaConnection) bool {
	current := k.plan.Load().Connection
	current.Version = connection.Version
	return reflect.DeepEqual(current, connection)
}

// apply puts a route in force.
func (k *link) apply(route routes.Kafka, document string) {
	next := &plan{route, document, podstatus.TopicDigest(route)}
	if last := k.plan.Swap(next); last.digest != next.digest || last.Discarded != next.Discarded {
		k.topic.Store(&podstatus.Kafka{Fault: k.topic.Load().Fault})
		sleep.Wake(k.wake)
	}
	old := k.consumers
	k.consumers = make(map[string]*consumer, len(route.Readers))
	for _, reader := range route.Readers {
		c, digest := old[reader.ID], podstatus.ReaderDigest(route.Connection, reader)
		if c == nil {
			c = k.startConsumer(reader, digest)
		}
		c.update(reader, digest)
		k.consumers[reader.ID] = c
		delete(old, reader.ID)
	}
	for _, c := range old {
		c.stop()
	}
}

// ask runs requests within requestTimeout. A failure to connect is told as such, since the requests' own errors hide it.
func (k *link) ask(ctx context.Context, requests func(context.Context) error) error {
	if k.unusable != nil {
		return k.unusable
	}
	asking, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	err := requests(asking)
	if _, isAnswer := errors.AsType[*kerr.Error](err); err == nil || isAnswer {
		return err
	}
	pinging, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	if unreachable := kafkaclient.Ping(pinging, k.requests); unreachable != nil {
		return fmt.Errorf("cannot reach %.200s: %s", k.plan.Load().Connection.Servers, bus.Cause(unreachable))
	}
	return err
}

// pause is the time before the next check, after that many failures in a row.
func (k *link) pause(failures int) time.Duration {
	if failures == 0 {
		return k.timing.probe
	}
	return backoff.Doubled(k.timing.retry, failures-1, k.timing.probe/2)
}

// remove repeats a deletion until it succeeds or has been tried for long enough. It returns false if isWanted ends that
// early. A pod that has lost the API server may hold an old document, so each attempt first confirms that it does not.
func (k *link) remove(ctx context.Context, what string, isWanted func() bool, attempt func(context.Context) error) bool {
	deadline := time.Now().Add(removalPatience)
	for failures := 1; ; failures++ {
		document, err := k.plan.Load().document, errors.New("the routes cannot be confirmed")
		isCurrent := k.IsCurrent(ctx, document)
		if !isWanted() {
			return false
		}
		if isCurrent {
			err = k.ask(ctx, attempt)
		}
		if err == nil {
			return true
		}
		if time.Now().After(deadline) {
			klog.ErrorS(err, "This stays on Kafka, and must be deleted by hand", "what", what, "of", k.key)
			return true
		}
		if !sleep.For(ctx, k.pause(failures)) {
			return false
		}
	}
}
