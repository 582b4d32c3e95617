package workloadcontroller

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/revision"
	"github.com/millrace-dev/millrace/pkg/internal/starts"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/edits"
	"github.com/millrace-dev/millrace/pkg/operator/internal/fleet"
)

// keepStarts records when each of a Sensor's readers was first asked for, before any pod is given that time.
// A reader leaves the record when its position leaves the bus, so one that comes back does not read its past again.
func (c *workloadController) keepStarts(ctx context.Context, s *state, target pods, good *pods) error {
	status := argospec.StatusOf[eventsv1alpha1.WorkloadStatus](s.object)
	known := starts.Decode(status.Starts)
	if len(known) == 0 {
		known = s.firstStarts(status, good)
	}

	var edited, running []starts.Reader
	if !s.History.IsPinned() {
		edited = s.live.Readers
	}
	if target.spec != nil {
		running = target.spec.Readers
	}
	editTime := sync.OnceValues(func() (time.Time, error) { return c.editTime(ctx, s.object, status.ObservedGeneration) })
	pinTime := sync.OnceValues(func() (time.Time, error) { return c.pinTime(ctx, target.revision) })
	now, isPinned := time.Now(), target.spec != nil && target.revision == s.History.Wanted() && target.revision.Marker.Annotations[revision.PinAnnotation] != ""
	isEdited := s.object.GetGeneration() != status.ObservedGeneration || len(status.Starts) == 0

	next := starts.Times{}
	if s.live.Err() != nil && !s.History.IsPinned() || target.spec == nil { // What a refused spec seems to lack may be a slip.
		next = maps.Clone(known)
	}
	for i, reader := range slices.Concat(running, edited, s.stillServed(good)) {
		start, isKnown := known[reader]
		var err error
		switch _, isDone := next[reader]; {
		case isDone:
			continue
		case isKnown:
		case i < len(running) && isPinned:
			start, err = pinTime()
		case isEdited && i < len(running)+len(edited):
			start, err = editTime()
		default:
			start = now
		}
		if err != nil {
			return err
		}
		next[reader] = start
	}

	var err error
	if stored := next.Encode(); !equality.Semantic.DeepEqual(stored, status.Starts) {
		s.object, err = c.objects.PatchStatus(ctx, s.object, map[string]any{"starts": stored})
	}
	return err
}

// firstStarts stands in for the record of a Sensor that has none. One that Argo Events or an earlier release has run
// goes on where it stopped, and not from its creation.
func (s *state) firstStarts(status eventsv1alpha1.WorkloadStatus, good *pods) starts.Times {
	switch {
	case good != nil:
		return starts.At(time.Time{}, good.spec.Readers)
	case len(status.Conditions) == 0:
		return starts.At(s.object.GetCreationTimestamp().Time, s.live.Readers)
	case status.ObservedGeneration == 0, status.ObservedGeneration == s.object.GetGeneration():
		return starts.At(time.Time{}, s.live.Readers)
	}
	return starts.Times{}
}

// stillServed returns the readers of the last good revision, until a pod of another is elected and removes their positions.
func (s *state) stillServed(good *pods) []starts.Reader {
	if good == nil || slices.ContainsFunc(s.members, func(m fleet.Member) bool {
		return m.Health != nil && m.Health.Active && revision.NumberIn(m.Labels) != good.number()
	}) {
		return nil
	}
	return good.spec.Readers
}

func (c *workloadController) editTime(ctx context.Context, object *argo.Object, seen int64) (time.Time, error) {
	live, err := c.cluster.Dynamic.Resource(c.kind.Resource).Namespace(object.GetNamespace()).Get(ctx, object.GetName(), metav1.GetOptions{})
	if err != nil {
		return time.Time{}, fmt.Errorf("read the time of the last edit: %w", err)
	}
	return edits.Time(ctx, live, seen, "triggers", "dependencies", "eventBusName"), nil
}

func (c *workloadController) pinTime(ctx context.Context, pinned *revision.Revision) (time.Time, error) {
	live, err := c.cluster.Kube.CoreV1().ConfigMaps(pinned.Marker.Namespace).Get(ctx, pinned.Marker.Name, metav1.GetOptions{})
	if err != nil {
		return time.Time{}, fmt.Errorf("read the time of the undo: %w", err)
	}
	return edits.Time(ctx, live, live.Generation, revision.PinAnnotation), nil
}

// startsArgs has only the times of the revision's own readers, so that an edit which is not rolled out restarts no pod.
func (p pods) startsArgs() []string {
	all, own := starts.Decode(argospec.StatusOf[eventsv1alpha1.WorkloadStatus](p.owner).Starts), starts.Times{}
	for _, reader := range p.spec.Readers {
		if start := all[reader]; !start.IsZero() {
			own[starts.Reader{Trigger: reader.Trigger, Event: reader.Event}] = start
		}
	}
	if len(own) == 0 {
		return nil
	}
	text, _ := json.Marshal(own.Encode()) // It holds only text.
	return []string{"--starts=" + argo.Literal(string(text))}
}
