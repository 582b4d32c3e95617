package exportcontroller

import (
	"maps"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/exportspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// gates holds the pods that are not ready, for as long as an export has them among its endpoints.
// Whether a pod declares the gate never changes, and only we write its condition, so each is read once and no Pod is watched.
type gates struct {
	mu       sync.Mutex
	byExport map[sweep.Key]map[exportspec.Pod]bool
	pods     map[sweep.Key]*waitingPod
	loop     *sweep.Loop
}

type waitingPod struct {
	exportspec.Pod

	isRead, isGated bool
	// stored is the gate's condition, as last read or written.
	stored corev1.PodCondition
	// healths has the states of the pod's targets in each export that waits for it. One gate stands for them all.
	healths map[sweep.Key][]targetgroup.Health
}

func newGates(loop *sweep.Loop) *gates {
	return &gates{byExport: map[sweep.Key]map[exportspec.Pod]bool{}, pods: map[sweep.Key]*waitingPod{}, loop: loop}
}

func keyOf(pod exportspec.Pod) sweep.Key {
	return sweep.Key{Kind: podKind, Namespace: pod.Namespace, Name: pod.Name}
}

// await replaces the pods that an export waits for, and returns those that have not been read.
func (g *gates) await(export sweep.Key, waiting map[exportspec.Pod]bool) (unread []exportspec.Pod) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for pod := range g.byExport[export] {
		if known := g.find(pod); known != nil && !waiting[pod] {
			delete(known.healths, export)
			if len(known.healths) == 0 {
				delete(g.pods, keyOf(pod))
			}
			g.wake(known)
		}
	}
	g.byExport[export] = waiting
	if len(waiting) == 0 {
		delete(g.byExport, export)
	}
	for pod := range waiting {
		known := g.find(pod)
		if known == nil {
			known = &waitingPod{Pod: pod, healths: map[sweep.Key][]targetgroup.Health{}}
			g.pods[keyOf(pod)] = known
		}
		if _, isListed := known.healths[export]; !isListed {
			known.healths[export] = []targetgroup.Health{""}
		}
		if !known.isRead {
			unread = append(unread, pod)
		}
	}
	return unread
}

func (g *gates) forget(export sweep.Key) { g.await(export, nil) }

// find returns nil for an unknown pod, also when a known one has its name. The caller holds the lock.
func (g *gates) find(pod exportspec.Pod) *waitingPod {
	if known := g.pods[keyOf(pod)]; known != nil && known.Pod == pod {
		return known
	}
	return nil
}

func (g *gates) wake(pod *waitingPod) {
	if pod.isGated {
		g.loop.Touch(keyOf(pod.Pod))
	}
}

// record stores what a read or a write has shown of a pod.
func (g *gates) record(pod exportspec.Pod, isGated bool, stored corev1.PodCondition) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if known := g.find(pod); known != nil {
		known.isRead, known.isGated, known.stored = true, isGated, stored
	}
}

// gated returns those of an export's pods that declare the gate.
func (g *gates) gated(export sweep.Key) map[exportspec.Pod]bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	gated := map[exportspec.Pod]bool{}
	for pod := range g.byExport[export] {
		known := g.find(pod)
		gated[pod] = known != nil && known.isGated
	}
	return gated
}

// setHealths records the health of an export's targets. A pod that is none of them is left to the other exports.
func (g *gates) setHealths(export sweep.Key, healths map[exportspec.Pod][]targetgroup.Health) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for pod := range g.byExport[export] {
		if known := g.find(pod); known != nil && !slices.Equal(known.healths[export], healths[pod]) {
			known.healths[export] = healths[pod]
			g.wake(known)
		}
	}
}

// desired returns a gated pod, its stored condition, and the gate that the health of its targets calls for.
func (g *gates) desired(key sweep.Key) (pod exportspec.Pod, stored corev1.PodCondition, gate exportspec.Gate) {
	g.mu.Lock()
	defer g.mu.Unlock()
	known := g.pods[key]
	if known == nil || !known.isGated {
		return pod, stored, gate
	}
	return known.Pod, known.stored, exportspec.GateFor(slices.Concat(slices.Collect(maps.Values(known.healths))...))
}
