package traffic

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
)

const (
	// refreshInterval is how often the object is read again, since it may go or move to another dispatcher.
	refreshInterval = 5 * time.Second
	// A pod that starts or stops has no tap for a moment, so attempts are quick and unremarked at first.
	quickRetry, slowRetry, quickAttempts = 200 * time.Millisecond, time.Second, 25
	// idleTimeout is how long a tap may say nothing before its connection is taken for dead.
	idleTimeout = 3 * tapapi.Heartbeat
)

// follower keeps one connection to each pod that serves an object.
type follower struct {
	*session

	printer     *printer
	stop        context.CancelCauseFunc
	attached    map[podTap]context.CancelFunc
	running     sync.WaitGroup
	hasAttached atomic.Bool
}

// podTap is what one connection is for. A change of any part takes a new one.
type podTap struct {
	pod           types.UID
	port          int
	topic         string
	filterVersion int64
}

// run follows the object's pods until ctx ends or it fails, and returns the cause.
func (f *follower) run(ctx context.Context) error {
	ctx, f.stop = context.WithCancelCause(ctx)
	defer f.running.Wait()
	defer f.stop(nil)
	f.attached = map[podTap]context.CancelFunc{}
	for isFirst, said := true, ""; ctx.Err() == nil; isFirst = false {
		at, version, err := f.refresh(ctx)
		obstacle := ""
		switch {
		case ctx.Err() != nil:
		case apierrors.IsNotFound(err) && !isFirst:
			return fmt.Errorf("%s was deleted", f.target)
		case err != nil && isFirst || apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err):
			return err
		case err != nil:
			obstacle = "cannot look for new pods: " + err.Error()
		case len(f.attached) == 0:
			obstacle = fmt.Sprintf("waiting for a pod to serve %s; if this lasts, see: %s", f.target, f.statusCommand())
		}
		if obstacle != said && obstacle != "" {
			f.printer.remark("%s", obstacle)
		}
		said = obstacle
		f.awaitChange(ctx, at, version)
	}
	return context.Cause(ctx)
}

// refresh attaches to the running pods and detaches from the others. It ignores readiness, so as to miss no event.
func (f *follower) refresh(ctx context.Context) (at place, version string, err error) {
	if at, err = f.locate(ctx); err != nil {
		return at, "", err
	}
	pods, err := f.Kube.CoreV1().Pods(at.namespace).List(ctx, metav1.ListOptions{LabelSelector: at.selector})
	if err != nil {
		return at, "", f.explain(at, err)
	}
	wanted := map[podTap]bool{}
	for _, pod := range pods.Items {
		key := podTap{pod.UID, at.tapPort, at.topic, at.filterVersion}
		wanted[key] = pod.Status.Phase == corev1.PodRunning
		if wanted[key] && f.attached[key] == nil {
			podCtx, detach := context.WithCancel(ctx)
			f.attached[key] = detach
			f.running.Go(func() { f.follow(podCtx, at, &pod) })
		}
	}
	for key, detach := range f.attached {
		if !wanted[key] {
			detach()
			delete(f.attached, key)
		}
	}
	return at, pods.ResourceVersion, nil
}

// awaitChange waits for refreshInterval, or until a pod changes if it has a version and may watch.
func (f *follower) awaitChange(ctx context.Context, at place, version string) {
	ctx, cancel := context.WithTimeout(ctx, refreshInterval)
	defer cancel()
	if version != "" {
		if changes, err := f.Kube.CoreV1().Pods(at.namespace).Watch(ctx, metav1.ListOptions{LabelSelector: at.selector, ResourceVersion: version}); err == nil {
			defer changes.Stop()
			select {
			case change, isOpen := <-changes.ResultChan():
				if isOpen && change.Type != watch.Error {
					return
				}
			case <-ctx.Done():
			}
		}
	}
	<-ctx.Done()
}

func (f *follower) follow(ctx context.Context, at place, pod *corev1.Pod) {
	for failures := 0; ctx.Err() == nil; failures++ {
		wasAttached, err := f.read(ctx, pod, at)
		switch {
		case ctx.Err() != nil:
		case apierrors.IsForbidden(err):
			f.stop(f.explain(at, err))
		case wasAttached:
			f.printer.remark("lost pod/%s; what it takes from now on is not shown unless it comes back", pod.Name)
			failures = 0
		case failures == quickAttempts:
			f.printer.remark("cannot tail pod/%s, and will keep trying: %v", pod.Name, err)
		}
		pause := quickRetry
		if failures >= quickAttempts {
			pause = slowRetry
		}
		sleep.For(ctx, pause)
	}
}

func (f *follower) read(ctx context.Context, pod *corev1.Pod, at place) (wasAttached bool, err error) {
	ctx, disconnect := context.WithCancel(ctx)
	defer disconnect()
	watchdog := time.AfterFunc(idleTimeout, disconnect)
	defer watchdog.Stop()
	conn, err := f.forward(ctx, pod, at.tapPort)
	if err != nil {
		return false, err
	}
	if _, err := io.WriteString(conn, tapapi.Topic{Namespace: f.Namespace, Name: at.topic}.Hello()); err != nil {
		return false, err
	}
	for frames := json.NewDecoder(conn); ; watchdog.Reset(idleTimeout) {
		var frame tapapi.Frame
		if err := frames.Decode(&frame); err != nil {
			return wasAttached, err
		}
		watchdog.Stop() // A pager may hold the output up.
		switch {
		case frame.Refusal != "":
			return false, errors.New(frame.Refusal)
		case !wasAttached:
			wasAttached = true
			f.hasAttached.Store(true)
			f.printer.remark("tailing %s on pod/%s", f.target, pod.Name)
		case frame.Dropped > 0:
			f.printer.remark("pod/%s left out %d events that came too fast to show; subscribers are not affected", pod.Name, frame.Dropped)
		case frame.Notice != "":
			f.printer.remark("%s", frame.Notice)
		case frame.Event != nil && (at.filter == nil || at.filter.Matches(attributesOf(frame.Event))):
			if err := f.printer.event(frame.Event); err != nil {
				f.stop(err)
				return true, err
			}
		}
	}
}
