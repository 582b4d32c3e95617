package sinksource

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
)

const (
	// idleSave keeps an idle watch's position within the five minutes for which the API server has its history.
	idleSave = 2 * time.Minute
	// bytesPerSave is the size from which a record is written less often, in proportion.
	bytesPerSave = 50 << 10
)

var errSeized = errors.New("another pod has taken the progress record")

// store keeps the record in its Secret.
//
// Holding it takes no renewal, so an idle pod writes nothing and an outage of the API server stops nobody. In return,
// a pod that was wrongly taken for dead learns of that only with its next write.
type store struct {
	pod            *pod
	api            *api
	name, identity string
	// secret is as it was last read or written.
	secret *corev1.Secret
	size   int
}

// hold waits for the record, and runs work until ctx ends or another pod takes it.
func (s *store) hold(ctx context.Context, work func(context.Context, *record)) {
	if !s.acquire(ctx) {
		return
	}
	r, err := decodeRecord(s.secret.Data[sourcepod.ProgressKey], s.secret.Annotations[sourcepod.HandoverAnnotation])
	if err != nil {
		klog.ErrorS(err, "The progress record is damaged, so all sources begin at the present", "secret", s.name)
	}
	klog.InfoS("Sending")
	s.pod.board.UpdateHealth(func(h *podstatus.Health) { h.Active = true })
	defer s.pod.board.UpdateHealth(func(h *podstatus.Health) { h.Active = false })

	term, end := context.WithCancel(ctx)
	defer end()
	var saving sync.WaitGroup
	saving.Go(func() {
		defer end()
		s.keepSaving(term, r)
	})
	work(term, r)
	saving.Wait()

	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestTimeout)
	defer cancel()
	for err = s.save(last, r, ""); err != nil && !errors.Is(err, errSeized) && sleep.For(last, s.pod.timing.poll); {
		err = s.save(last, r, "")
	}
	if err != nil {
		klog.InfoS("The last progress was not stored, so the next pod may repeat some events", "cause", err)
	}
}

// acquire reports whether the pod has become the holder before ctx ended.
func (s *store) acquire(ctx context.Context) bool {
	var holder string
	var since time.Time
	for ; ctx.Err() == nil; sleep.For(ctx, s.pod.timing.poll) {
		secret, err := s.api.getSecret(ctx, s.name)
		if s.pod.showProgressFault(err); err != nil {
			continue
		}
		s.pod.isReady.Store(true)
		if found := secret.Annotations[sourcepod.HolderAnnotation]; found != holder {
			holder, since = found, time.Now()
		}
		isDead := holder != sourcepod.KnativeHolder && time.Since(since) >= s.pod.timing.seize
		if holder != "" && holder != s.identity && !isDead {
			continue
		}
		metav1.SetMetaDataAnnotation(&secret.ObjectMeta, sourcepod.HolderAnnotation, s.identity)
		if s.secret, err = s.api.updateSecret(ctx, secret); err == nil {
			return true
		}
		if !apierrors.IsConflict(err) {
			s.pod.showProgressFault(err)
		}
	}
	return false
}

// keepSaving returns when ctx ends, or the pod is no longer the holder.
func (s *store) keepSaving(ctx context.Context, r *record) {
	t := s.pod.timing
	for written := time.Now(); sleep.UntilWoken(ctx, r.wake, t.save*time.Duration(max(1, s.size/bytesPerSave))); {
		if hasChanged, hasMoved := r.unsaved(); !hasChanged && (!hasMoved || time.Since(written) < idleSave) {
			continue
		}
		if errors.Is(s.save(ctx, r, s.identity), errSeized) {
			klog.InfoS("Standing by", "cause", errSeized)
			return
		}
		written = time.Now()
		sleep.For(ctx, t.poll) // Those who flush meanwhile share the next write.
	}
}

// save writes the record, with the holder that it is to have.
func (s *store) save(ctx context.Context, r *record, holder string) error {
	state := r.snapshot()
	s.size = state.size
	err := s.write(ctx, state, holder)
	if apierrors.IsConflict(err) {
		if err = s.reread(ctx); err == nil {
			err = s.write(ctx, state, holder)
		}
	}
	switch {
	case err == nil:
		r.markSaved(state.changes)
		s.pod.showProgressFault(state.incomplete)
	case ctx.Err() == nil && !errors.Is(err, errSeized):
		s.pod.showProgressFault(fmt.Errorf("write secret/%s: %w", s.name, err))
	}
	return err
}

// reread follows someone else's change of the Secret. One that has been made anew is nobody's yet.
func (s *store) reread(ctx context.Context) error {
	secret, err := s.api.getSecret(ctx, s.name)
	if err != nil {
		return err
	}
	if holder := secret.Annotations[sourcepod.HolderAnnotation]; holder != s.identity && (holder != "" || secret.UID == s.secret.UID) {
		return errSeized
	}
	s.secret = secret
	return nil
}

func (s *store) write(ctx context.Context, state snapshot, holder string) error {
	secret := s.secret.DeepCopy()
	secret.Data = map[string][]byte{sourcepod.ProgressKey: state.packed}
	if delete(secret.Annotations, sourcepod.HolderAnnotation); holder != "" {
		metav1.SetMetaDataAnnotation(&secret.ObjectMeta, sourcepod.HolderAnnotation, holder)
	}
	if !state.hasHandover {
		delete(secret.Annotations, sourcepod.HandoverAnnotation)
	}
	written, err := s.api.updateSecret(ctx, secret)
	if err == nil {
		s.secret = written
	}
	return err
}
