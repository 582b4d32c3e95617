package dispatcher

import (
	"context"
	"encoding/json"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/channel"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/durable"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/kafka"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/admin"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/superstream"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const (
	// reportPause lets a burst of changes share one report.
	reportPause = 20 * time.Millisecond
	// connectTimeout is how long a new pod stays unready for a bus or broker that it has not reached. It has other channels to serve.
	connectTimeout = 5 * time.Second
	confirmTimeout = 5 * time.Second
)

// documentLoader keeps the buses, super streams and objects on Kafka equal to the namespace's routes, and reports on them.
// It keeps the last document when its Secret is deleted, since the operator makes that again.
type documentLoader struct {
	namespace string
	secrets   cache.ListerWatcherWithContext
	table     *channel.Table
	board     *admin.Board
	buses     *durable.Set
	streams   *superstream.Set
	kafka     *kafka.Set
	changed   chan struct{}
	isReady   atomic.Bool

	mu     sync.Mutex
	digest string
	// served has the routes of the document. They are in the table, but for those that are ceded.
	served map[routes.Key]channel.Config
	ceded  sets.Set[routes.Key]
}

// cede leaves a key of the table to a DispatcherRoute. When a Broker is made again in another class, the two watches may
// tell of that in either order.
func (l *documentLoader) cede(key routes.Key) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ceded.Insert(key)
}

// reclaim undoes cede, and removes the DispatcherRoute's entry.
func (l *documentLoader) reclaim(key routes.Key) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ceded.Delete(key)
	l.table.Remove(key)
	if config, isServed := l.served[key]; isServed {
		l.table.Set(config)
	}
}

func (l *documentLoader) noteChange() { sleep.Wake(l.changed) }

func (l *documentLoader) start(ctx context.Context, secrets cache.ListerWatcher) {
	l.secrets = cache.ToListerWatcherWithContext(secrets)
	_, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: secrets,
		ObjectType:    &corev1.Secret{},
		Handler:       cache.ResourceEventHandlerFuncs{AddFunc: l.load, UpdateFunc: func(_, object any) { l.load(object) }},
	})
	go informer.RunWithContext(ctx)
	go func() {
		if cache.WaitForCacheSync(ctx.Done(), informer.HasSynced) {
			l.keepReporting(ctx)
		}
	}()
}

func (l *documentLoader) load(object any) {
	secret, ok := object.(*corev1.Secret)
	if !ok {
		return
	}
	var document routes.Document
	if json.Unmarshal(secret.Data[routes.SecretKey], &document) != nil {
		klog.ErrorS(nil, "The routes cannot be read, so the last ones stay", "secret", klog.KObj(secret)) // The error could quote a password.
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.digest = podstatus.Digest(secret.Data[routes.SecretKey])
	l.buses.Apply(l.digest, document.Buses)
	l.streams.Apply(document.SuperStreams)
	l.kafka.Apply(l.digest, document.Kafka)

	wanted := map[routes.Key]channel.Config{}
	for _, stream := range document.SuperStreams {
		key := stream.Key(l.namespace)
		wanted[key] = channel.Config{Key: key, Sink: func(ctx context.Context, events []event.Event, _ wire.Headers) error {
			return l.streams.Publish(ctx, stream.Name, events)
		}}
	}
	for _, route := range document.Kafka {
		if id := route.ID; route.Topic != nil && !route.Discarded {
			wanted[route.Key] = channel.Config{Key: route.Key, ServiceName: route.ObjectName(), Sink: func(ctx context.Context, events []event.Event, passedOn wire.Headers) error {
				return l.kafka.Publish(ctx, id, events, passedOn)
			}}
		}
	}
	for key, config := range wanted {
		if !l.ceded.Has(key) {
			l.table.Set(config)
		}
	}
	for key := range l.served {
		if _, isWanted := wanted[key]; !isWanted && !l.ceded.Has(key) {
			l.table.Remove(key)
		}
	}
	l.served = wanted
	l.noteChange()
}

// handle answers a request about failed and held events.
func (l *documentLoader) handle(ctx context.Context, request tapapi.Request) tapapi.Response {
	return tapapi.Merge(request, l.buses.Handle(ctx, request), l.kafka.Handle(ctx, request))
}

func (l *documentLoader) isCurrent(ctx context.Context, digest string) bool {
	ctx, cancel := context.WithTimeout(ctx, confirmTimeout)
	defer cancel()
	object, err := l.secrets.ListWithContext(ctx, metav1.ListOptions{})
	if err != nil {
		return false
	}
	items, err := meta.ExtractList(object)
	if err != nil || len(items) != 1 {
		return false
	}
	secret, ok := items[0].(*corev1.Secret)
	return ok && podstatus.Digest(secret.Data[routes.SecretKey]) == digest
}

func (l *documentLoader) keepReporting(ctx context.Context) {
	defer time.AfterFunc(connectTimeout, func() { l.isReady.Store(true) }).Stop()
	for {
		l.mu.Lock()
		report := podstatus.Routes{Loaded: l.digest, Buses: l.buses.Report(), SuperStreams: l.streams.Report(), Kafka: l.kafka.Report()}
		l.mu.Unlock()
		l.board.SetRoutes(report)
		if isConnected(report) {
			l.isReady.Store(true)
		}
		select {
		case <-ctx.Done():
			return
		case <-l.changed:
			time.Sleep(reportPause)
		}
	}
}

func isConnected(report podstatus.Routes) bool {
	for _, bus := range report.Buses {
		if bus.Fault != "" {
			return false
		}
	}
	for _, stream := range report.SuperStreams {
		if stream.Fault != "" {
			return false
		}
	}
	return true
}
