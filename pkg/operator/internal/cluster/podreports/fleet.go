// Package podreports knows what each operand pod has loaded and how it is doing, by long-polling its status.
package podreports

import (
	"context"
	"errors"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

const (
	minRetry = 50 * time.Millisecond
	maxRetry = time.Second
	// pollPause lets a burst of changes share one answer.
	pollPause = 5 * time.Millisecond
	// perEntry is about what a channel takes in memory, besides its texts.
	perEntry = 128
)

// Fetch asks a pod for its status.
type Fetch func(ctx context.Context, pod *corev1.Pod, cursor string) (podstatus.Report, error)

// Fleet reads the reports of the dispatchers. It is safe for concurrent use.
type Fleet struct{ namespaces, cluster *group }

// group polls the pods that follows picks. The controllers of a process share it, so each pod is polled once.
type group struct {
	pods    *watch.Cache[*corev1.Pod]
	follows func(*corev1.Pod) bool
	fetch   Fetch
	system  string
	signals watch.Signals[topic]

	mu      sync.RWMutex
	pollers map[types.NamespacedName]*poller
}

// topic is one channel or part on a dispatcher or, with neither, all that the dispatcher says; or else one pod's health.
type topic struct {
	dispatcher string
	channel    routes.Key
	part       Part
	pod        types.UID
}

type poller struct {
	pod  *corev1.Pod
	stop context.CancelFunc

	// asked is set once the first request has been answered or has failed.
	asked bool
	// channels is nil while the pod does not answer.
	channels     map[routes.Key]podstatus.Channel
	serviceError string
	health       *podstatus.Health
	routes       podstatus.Routes
	size         int
}

// Start polls the pods of all dispatchers, at least until ctx ends.
func Start(ctx context.Context, c *cluster.Cluster) *Fleet {
	f := StartNamespaced(ctx, c)
	f.cluster = join(ctx, c, "cluster-dispatcher", func(pod *corev1.Pod) bool { return isDispatcher(pod) && pod.Namespace == c.Namespace })
	return f
}

// StartNamespaced is Start without the cluster dispatcher, which has no routes.
func StartNamespaced(ctx context.Context, c *cluster.Cluster) *Fleet {
	g := join(ctx, c, "namespace-dispatchers", func(pod *corev1.Pod) bool { return isDispatcher(pod) && pod.Namespace != c.Namespace })
	return &Fleet{namespaces: g}
}

func (f *Fleet) groupOf(dispatcher string) *group {
	if f.cluster != nil && dispatcher == f.cluster.system {
		return f.cluster
	}
	return f.namespaces
}

func isDispatcher(pod *corev1.Pod) bool { return pod.Labels[names.DispatcherLabel] == pod.Namespace }

// join returns the named group, which it starts if no other controller has.
func join(ctx context.Context, c *cluster.Cluster, name string, follows func(*corev1.Pod) bool) *group {
	return cluster.Share(ctx, c, "pods/"+name, func(ctx context.Context) *group {
		g := &group{pods: c.Pods(), follows: follows, system: c.Namespace, fetch: c.FetchReport, pollers: map[types.NamespacedName]*poller{}}
		g.pods.Follow(ctx, func(pod *corev1.Pod) { g.track(ctx, types.NamespacedName{Namespace: pod.Namespace, Name: pod.Name}) })
		return g
	})
}

func (g *group) track(ctx context.Context, name types.NamespacedName) {
	if g.pods.Wait(ctx) != nil { // The read below must not wait under the lock.
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	pod, exists := g.pods.Get(ctx, name.Namespace, name.Name)
	wanted := exists && g.follows(pod) && pod.Status.PodIP != "" && pod.Status.Phase == corev1.PodRunning

	if p := g.pollers[name]; p != nil {
		if wanted && p.pod.UID == pod.UID && p.pod.Status.PodIP == pod.Status.PodIP {
			return
		}
		p.stop()
		delete(g.pollers, name)
	}
	if wanted {
		p := &poller{pod: pod}
		ctx, p.stop = context.WithCancel(ctx)
		g.pollers[name] = p
		go g.poll(ctx, p)
	}
}

func (g *group) poll(ctx context.Context, p *poller) {
	cursor, failures := "", 0
	for {
		pause := pollPause
		report, err := g.fetch(ctx, p.pod, cursor)
		if err == nil {
			err = g.record(p, report)
		}
		if err == nil {
			cursor, failures = report.Cursor, 0
		} else {
			klog.V(4).InfoS("No status from pod", "pod", klog.KObj(p.pod), "err", err)
			g.recordSilence(p)
			cursor, pause = "", backoff.Doubled(minRetry, failures, maxRetry)
			failures++
		}
		if !sleep.For(ctx, pause) {
			return
		}
	}
}

// sizeLimit bounds one answer, and all that is held of one pod. A tenant can run anything under a dispatcher's labels.
func sizeLimit(pod *corev1.Pod, systemNamespace string) int {
	if pod.Namespace == systemNamespace {
		return 32 << 20 // About 150,000 channels.
	}
	return 4 << 20
}

func sizeOf(channel podstatus.Channel) int {
	size := perEntry + len(channel.Kind) + len(channel.Namespace) + len(channel.Name) + len(channel.UID) + channel.Source.Size()
	for _, why := range channel.Rejected {
		size += perEntry + len(why)
	}
	return size
}

func (g *group) record(p *poller, report podstatus.Report) error {
	g.mu.Lock()
	anew := report.Complete || p.channels == nil
	everything := anew || p.serviceError != report.ServiceError
	if anew {
		p.channels, p.size = make(map[routes.Key]podstatus.Channel, len(report.Channels)), 0
	}
	healthChanged := !p.asked || !p.health.Equal(report.Health)
	p.asked, p.serviceError, p.health = true, report.ServiceError, report.Health
	reported := ptr.Deref(report.Routes, podstatus.Routes{})
	parts := changedParts(p.routes, reported)
	p.routes = reported
	changed := make([]routes.Key, len(report.Channels))
	for i, channel := range report.Channels {
		changed[i] = channel.Key
		if old, known := p.channels[changed[i]]; known {
			p.size -= sizeOf(old)
			delete(p.channels, changed[i])
		}
		if !channel.Removed {
			p.size += sizeOf(channel)
			p.channels[changed[i]] = channel
		}
	}
	tooLarge := p.size > sizeLimit(p.pod, g.system)
	g.mu.Unlock()

	if tooLarge {
		return errors.New("it reports too many channels")
	}
	if healthChanged {
		g.signals.Raise(topic{pod: p.pod.UID})
	}
	if everything {
		changed, parts = []routes.Key{{}}, nil
	}
	for _, part := range parts {
		g.signals.Raise(topic{dispatcher: p.pod.Namespace, part: part})
	}
	for _, channel := range changed {
		g.signals.Raise(topic{dispatcher: p.pod.Namespace, channel: channel})
	}
	return nil
}

func (g *group) recordSilence(p *poller) {
	g.mu.Lock()
	answered, first := p.channels != nil, !p.asked
	p.asked, p.channels, p.health, p.routes = true, nil, nil, podstatus.Routes{}
	g.mu.Unlock()
	if answered {
		g.signals.Raise(topic{dispatcher: p.pod.Namespace})
	}
	if answered || first {
		g.signals.Raise(topic{pod: p.pod.UID})
	}
}

// Replica is what one pod that takes events says about its routes and about one channel. The maps must not be changed.
type Replica struct {
	podstatus.Routes

	Pod string
	// Answers is false when the pod's status cannot be read. All but Pod is then empty.
	Answers      bool
	ServiceError string
	// Channel has no UID when the pod has not loaded it.
	Channel podstatus.Channel
}

// Replicas returns, by name, the ready pods of the dispatcher in a namespace, and the terminating ones that still answer.
// The caller is woken when they come, go or fall silent, and when the channel changes on one.
func (f *Fleet) Replicas(ctx context.Context, dispatcher string, channel routes.Key) []Replica {
	g := f.groupOf(dispatcher)
	g.signals.Observe(ctx, topic{dispatcher: dispatcher})
	g.signals.Observe(ctx, topic{dispatcher: dispatcher, channel: channel})
	pods := g.pods.List(ctx, cluster.ByDispatcher, dispatcher)

	g.mu.RLock()
	defer g.mu.RUnlock()
	var replicas []Replica
	for _, pod := range pods {
		replica := Replica{Pod: pod.Name}
		if p := g.pollerOf(pod); p != nil && p.channels != nil {
			replica = Replica{Routes: p.routes, Pod: pod.Name, Answers: true, ServiceError: p.serviceError, Channel: p.channels[channel]}
		}
		if cluster.IsPodReady(pod) && (pod.DeletionTimestamp == nil || replica.Answers) {
			replicas = append(replicas, replica)
		}
	}
	return replicas
}

// pollerOf returns a pod's poller, or nil. It is called with the lock held.
func (g *group) pollerOf(pod *corev1.Pod) *poller {
	if p := g.pollers[types.NamespacedName{Namespace: pod.Namespace, Name: pod.Name}]; p != nil && p.pod.UID == pod.UID {
		return p
	}
	return nil
}
