// Package fleet knows what each dispatcher pod has loaded, by long-polling its status.
package fleet

import (
	"context"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/podstatus"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/watch"
)

const (
	minRetry = 50 * time.Millisecond
	maxRetry = time.Second
	// pollPause lets a burst of changes share one answer.
	pollPause   = 5 * time.Millisecond
	maxChannels = 100_000
)

// Fetch asks a pod for its status.
type Fetch func(ctx context.Context, pod *corev1.Pod, cursor string) (podstatus.Report, error)

// Fleet is safe for concurrent use.
type Fleet struct {
	pods    *watch.Cache[*corev1.Pod]
	fetch   Fetch
	signals watch.Signals[topic]

	mu      sync.RWMutex
	pollers map[types.NamespacedName]*poller
}

// topic is one channel on a dispatcher or, without a channel, all that the dispatcher says.
type topic struct {
	dispatcher string
	channel    types.NamespacedName
}

type poller struct {
	pod  *corev1.Pod
	stop context.CancelFunc

	// channels is nil while the pod does not answer.
	channels     map[types.NamespacedName]podstatus.Channel
	serviceError string
}

// Start polls the dispatcher pods until ctx ends.
func Start(ctx context.Context, pods *watch.Cache[*corev1.Pod], fetch Fetch) *Fleet {
	f := &Fleet{pods: pods, fetch: fetch, pollers: map[types.NamespacedName]*poller{}}
	pods.Follow(ctx, func(pod *corev1.Pod) { f.track(ctx, types.NamespacedName{Namespace: pod.Namespace, Name: pod.Name}) })
	return f
}

func (f *Fleet) track(ctx context.Context, name types.NamespacedName) {
	f.mu.Lock()
	defer f.mu.Unlock()
	pod, exists := f.pods.Get(ctx, name.Namespace, name.Name)
	wanted := exists && pod.Status.PodIP != "" && pod.Status.Phase == corev1.PodRunning

	if p := f.pollers[name]; p != nil {
		if wanted && p.pod.UID == pod.UID && p.pod.Status.PodIP == pod.Status.PodIP {
			return
		}
		p.stop()
		delete(f.pollers, name)
	}
	if wanted {
		p := &poller{pod: pod}
		ctx, p.stop = context.WithCancel(ctx)
		f.pollers[name] = p
		go f.poll(ctx, p)
	}
}

func (f *Fleet) poll(ctx context.Context, p *poller) {
	cursor, retry := "", minRetry
	for {
		pause := pollPause
		report, err := f.fetch(ctx, p.pod, cursor)
		if err == nil {
			cursor, retry = report.Cursor, minRetry
			// Starting over bounds what a pod that invents channels can make the operator hold.
			if f.record(p, report) > maxChannels {
				cursor, pause = "", maxRetry
			}
		} else {
			klog.V(4).InfoS("No status from pod", "pod", klog.KObj(p.pod), "err", err)
			if cursor != "" {
				f.recordSilence(p)
			}
			cursor, pause, retry = "", retry, min(2*retry, maxRetry)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}

func (f *Fleet) record(p *poller, report podstatus.Report) (channels int) {
	f.mu.Lock()
	anew := report.Complete || p.channels == nil || len(p.channels) > maxChannels
	everything := anew || p.serviceError != report.ServiceError
	if anew {
		p.channels = make(map[types.NamespacedName]podstatus.Channel, len(report.Channels))
	}
	p.serviceError = report.ServiceError
	changed := make([]types.NamespacedName, len(report.Channels))
	for i, channel := range report.Channels {
		changed[i] = types.NamespacedName{Namespace: channel.Namespace, Name: channel.Name}
		if channel.Removed {
			delete(p.channels, changed[i])
		} else {
			p.channels[changed[i]] = channel
		}
	}
	channels = len(p.channels)
	f.mu.Unlock()

	if everything {
		changed = []types.NamespacedName{{}}
	}
	for _, channel := range changed {
		f.signals.Raise(topic{p.pod.Namespace, channel})
	}
	return channels
}

func (f *Fleet) recordSilence(p *poller) {
	f.mu.Lock()
	p.channels = nil
	f.mu.Unlock()
	f.signals.Raise(topic{dispatcher: p.pod.Namespace})
}

// Replica is what one pod that takes events says about one channel.
type Replica struct {
	Pod string
	// Answers is false when the pod's status cannot be read. The other fields are then empty.
	Answers      bool
	ServiceError string
	// Channel has no UID when the pod has not loaded it.
	Channel podstatus.Channel
}

// Replicas returns the ready pods of the dispatcher in a namespace, and the terminating ones that still answer.
func (f *Fleet) Replicas(ctx context.Context, dispatcher string, channel types.NamespacedName) []Replica {
	f.signals.Observe(ctx, topic{dispatcher: dispatcher})
	f.signals.Observe(ctx, topic{dispatcher, channel})
	pods := f.pods.List(ctx, cluster.ByDispatcher, dispatcher)

	f.mu.RLock()
	defer f.mu.RUnlock()
	var replicas []Replica
	for _, pod := range pods {
		replica := Replica{Pod: pod.Name}
		if p := f.pollers[types.NamespacedName{Namespace: pod.Namespace, Name: pod.Name}]; p != nil && p.pod.UID == pod.UID && p.channels != nil {
			replica.Answers, replica.ServiceError, replica.Channel = true, p.serviceError, p.channels[channel]
		}
		if cluster.IsPodReady(pod) && (pod.DeletionTimestamp == nil || replica.Answers) {
			replicas = append(replicas, replica)
		}
	}
	return replicas
}
