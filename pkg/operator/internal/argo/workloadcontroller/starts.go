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
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/starts"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/edits"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// keepStarts records when each of a Sensor's readers was first asked for, before any pod is given that time.
// A reader leaves the record when its position leaves the bus, so one that comes back does not read its past again.
func (c *workloadController) keepStarts(ctx context.Context, s *state, target pods, good *pods) (err error) {
	status := argospec.StatusOf[eventsv1alpha1.WorkloadStatus](s.object)
	known := starts.Decode(status.Starts)
	if len(known) == 0 {
		known = s.firstStarts(status, good)
	}
	next := starts.Times{}
	if s.live.Err() != nil && !s.History.IsPinned() || target.spec == nil { // What a refused spec lacks may be a slip.
		next = maps.Clone(known)
	}
	for _, source := range c.readerSources(ctx, s, status, target, good) {
		since := sync.OnceValues(source.since)
		for _, reader := range source.readers {
			if _, isKnown := known[reader]; !isKnown {
				asked, err := since()
				if err != nil {
					return err
				}
				known[reader], err = c.followSource(ctx, good, known, reader, asked)
				if err != nil {
					return err
				}
			}
			next[reader] = known[reader]
		}
	}
	if s.Deployment == nil && target.isBusReady {
		takeover.StartAtHandover(next)
	}

	if stored := next.Encode(); !equality.Semantic.DeepEqual(stored, status.Starts) {
		s.object, err = c.objects.PatchStatus(ctx, s.object, map[string]any{"starts": stored})
	}
	return err
}

// followSource returns a new reader's start. That is when it was asked for, unless its EventSource went ahead to the
// reader's bus while the trigger waited for the same event on another.
func (c *workloadController) followSource(ctx context.Context, good *pods, known starts.Times, reader starts.Reader, asked time.Time) (time.Time, error) {
	if good == nil {
		return asked, nil
	}
	former := starts.Reader{Bus: argospec.BusName(good.spec.EventBusName), Trigger: reader.Trigger, Event: reader.Event}
	began, wasReading := known[former]
	if !wasReading {
		return asked, nil
	}
	source, err := routing.NewReader(c.cluster, nil).Source(ctx, good.owner.GetNamespace(), good.spec.Sources[reader.Event])
	if source.Bus == reader.Bus && source.Since.After(began) && source.Since.Before(asked) {
		return source.Since, nil
	}
	return asked, err
}

// readerSource is a spec that asks for readers. since tells when it began to, for those that are new.
type readerSource struct {
	readers []starts.Reader
	since   func() (time.Time, error)
}

// readerSources returns the revision to run, the spec as it stands, and the revision that still serves.
func (c *workloadController) readerSources(ctx context.Context, s *state, status eventsv1alpha1.WorkloadStatus, target pods, good *pods) (all []readerSource) {
	now := func() (time.Time, error) { return time.Now(), nil }
	edited := now
	if s.object.GetGeneration() != status.ObservedGeneration || len(status.Starts) == 0 {
		edited = func() (time.Time, error) { return c.editTime(ctx, s.object, status.ObservedGeneration) }
	}
	switch {
	case target.spec == nil:
	case target.revision != s.History.Wanted():
		all = append(all, readerSource{target.spec.Readers, now})
	case target.revision.Marker.Annotations[revision.PinAnnotation] != "":
		all = append(all, readerSource{target.spec.Readers, func() (time.Time, error) { return c.pinTime(ctx, target.revision) }})
	default:
		all = append(all, readerSource{target.spec.Readers, edited})
	}
	if !s.History.IsPinned() {
		all = append(all, readerSource{s.live.Readers, edited})
	}
	return append(all, readerSource{s.stillServed(good), now})
}

// firstStarts stands in for the record of a Sensor that has none. One that Argo Events or an earlier release has run
// goes on where it stopped, and not from its creation.
func (s *state) firstStarts(status eventsv1alpha1.WorkloadStatus, good *pods) starts.Times {
	switch {
	case good != nil:
		return starts.At(time.Now(), good.spec.Readers)
	case len(status.Conditions) == 0:
		return starts.At(s.object.GetCreationTimestamp().Time, s.live.Readers)
	case status.ObservedGeneration == 0, status.ObservedGeneration == s.object.GetGeneration():
		return starts.At(time.Time{}, s.live.Readers)
	}
	return starts.Times{}
}

// stillServed returns the readers of the last good revision, until a pod of another is elected and removes their positions.
func (s *state) stillServed(good *pods) []starts.Reader {
	if good == nil || slices.ContainsFunc(s.members, func(m podreports.Member) bool {
		return m.Health != nil && m.Health.Active && revision.NumberIn(m.Labels) != good.number()
	}) {
		return nil
	}
	return good.spec.Readers
}

func (c *workloadController) editTime(ctx context.Context, object *argo.Object, seen int64) (time.Time, error) {
	live, err := c.cluster.Dynamic.Resource(c.kind.GroupVersionResource).Namespace(object.GetNamespace()).Get(ctx, object.GetName(), metav1.GetOptions{})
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

// startsArgs returns the flag --starts. It has only the times of the revision's own readers, so that an edit which is not rolled out restarts no pod.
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
