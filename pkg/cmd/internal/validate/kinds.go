package validate

import (
	"context"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/validate/admission"
	"github.com/millrace-dev/millrace/pkg/internal/base/typo"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/configspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// checker checks the objects of one kind.
type checker struct {
	// sample has the kind's Go type.
	sample any
	// check applies the controller's rules to an object that fits the schema.
	check func(context.Context, *subject)
}

// checkers has one for each of kinds.Ours. Argo's kinds decode for themselves.
var checkers = map[*kinds.Resource]checker{
	kinds.EventBus:          {new(eventsv1alpha1.EventBus), checkBus},
	kinds.EventSource:       {new(eventsv1alpha1.EventSource), checkWorkload},
	kinds.Sensor:            {new(eventsv1alpha1.Sensor), checkWorkload},
	kinds.Channel:           typed(checkChannel),
	kinds.InMemoryChannel:   typed(checkInMemoryChannel),
	kinds.Subscription:      typed(checkSubscription),
	kinds.SuperStream:       typed(checkStream),
	kinds.Consumer:          typed(checkConsumer),
	kinds.ServiceExport:     typed(checkExport),
	kinds.TargetGroupPolicy: typed(checkPolicy),
	kinds.Config:            typed(checkConfig),
	kinds.DispatcherRoute:   typed(checkDispatcherRoute),
	kinds.Broker:            typed(checkBroker),
	kinds.Trigger:           typed(checkTrigger),
	kinds.EventType:         typed(checkEventType),
	kinds.Sequence:          typed(checkSequence),
	kinds.Parallel:          typed(checkParallel),
	kinds.PingSource:        typed(checkPingSource),
	kinds.APIServerSource:   typed(checkAPIServerSource),
	kinds.ContainerSource:   typed(checkContainerSource),
	kinds.SinkBinding:       typed(checkSinkBinding),
	kinds.JobSink:           typed(checkJobSink),
	kinds.KafkaSource:       typed(checkKafkaSource),
	kinds.KafkaSink:         typed(checkKafkaSink),
}

func typed[T any](rules func(context.Context, *subject, *T)) checker {
	return checker{new(T), func(ctx context.Context, s *subject) {
		object, err := decode[T](s)
		s.At("").Check(err)
		if err == nil {
			rules(ctx, s, object)
		}
	}}
}

// admitters loads the schema of each served version on first use.
var admitters = func() map[schema.GroupVersionKind]func() (*admission.Kind, error) {
	all := map[schema.GroupVersionKind]func() (*admission.Kind, error){}
	for _, r := range kinds.Ours {
		for _, version := range append([]string{r.Version}, r.OtherVersions...) {
			resource := r.GroupResource().WithVersion(version)
			all[r.GroupKind().WithVersion(version)] = sync.OnceValues(func() (*admission.Kind, error) { return admission.Load(resource) })
		}
	}
	return all
}()

// checkAnnotationKeys warns of misspelt and misplaced annotations, which no schema catches.
func (s *subject) checkAnnotationKeys() {
	const prefix = "millrace.dev/"
	for key := range s.GetAnnotations() {
		if slices.Contains(s.kind.Annotations, key) {
			continue
		}
		// The prefix that they share would make any two alike.
		nearest := typo.Nearest(key, s.kind.Annotations, 0.85)
		if nearest != "" || strings.HasPrefix(key, prefix) {
			s.At("metadata.annotations").Field(key).Warn("has no effect on this kind%s", typo.Hint(nearest))
		}
	}
}

func checkConfig(_ context.Context, s *subject, config *operatorv1alpha1.Millrace) {
	for _, path := range configspec.Ignored(config.Spec) {
		s.At(path).Warn("has no effect; remove it")
	}
}
