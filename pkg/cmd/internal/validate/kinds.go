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
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/typo"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/configspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/inputstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/rabbitmq/streamspec"
)

// kind is one that Millrace serves.
type kind struct {
	name     schema.GroupKind
	resource schema.GroupVersionResource
	admitter func() (*admission.Kind, error)
	// sample has the kind's Go type.
	sample any
	// check applies the controller's rules to an object that fits the schema.
	check func(context.Context, *subject)
	// annotations are those under millrace.dev/ that the controller reads.
	annotations []string
}

var (
	channelAnnotations  = []string{names.BusAnnotation, channelapi.MaxAgeAnnotation, channelapi.MaxBytesAnnotation}
	workloadAnnotations = []string{argospec.IgnoreUnknownAnnotation, argospec.DeadlineAnnotation, inputstatus.OptionalAnnotation}
	configResource      = kinds.Resource{GroupVersionResource: operatorv1alpha1.SchemeGroupVersion.WithResource("millraces"), Kind: "Millrace"}

	inMemoryChannelAdmitter = admitterOf(kinds.InMemoryChannel)
)

var validated = []*kind{
	typed(kinds.InMemoryChannel, checkInMemoryChannel, channelAnnotations...),
	typed(kinds.Channel, checkChannel, channelAnnotations...),
	typed(kinds.Subscription, checkSubscription, channelapi.PartitionKeyAnnotation, channelapi.ReplayAnnotation),
	untyped[eventsv1alpha1.EventBus](kinds.EventBus, checkBus, argospec.IgnoreUnknownAnnotation, argospec.ClusterIDAnnotation),
	untyped[eventsv1alpha1.EventSource](kinds.EventSource, checkWorkload(argospec.EventSource),
		append([]string{argospec.SecretValuesAnnotation}, workloadAnnotations...)...),
	untyped[eventsv1alpha1.Sensor](kinds.Sensor, checkWorkload(argospec.Sensor), append([]string{triggerspec.HostsAnnotation}, workloadAnnotations...)...),
	typed(kinds.SuperStream, checkStream,
		streamspec.MaxAgeAnnotation, streamspec.MaxBytesAnnotation, streamspec.DeletionAnnotation, streamspec.AddressableAnnotation),
	typed(kinds.Consumer, checkConsumer),
	typed(kinds.ServiceExport, checkExport),
	typed(kinds.TargetGroupPolicy, checkPolicy),
	typed(configResource, checkConfig),
}

func admitterOf(r kinds.Resource) func() (*admission.Kind, error) {
	return sync.OnceValues(func() (*admission.Kind, error) { return admission.Load(r.GroupVersionResource) })
}

// untyped is for Argo's kinds, whose checks decode for themselves.
func untyped[T any](r kinds.Resource, rules func(context.Context, *subject), annotations ...string) *kind {
	return &kind{name: r.GroupKind(), resource: r.GroupVersionResource, admitter: admitterOf(r), sample: new(T), check: rules, annotations: annotations}
}

func typed[T any](r kinds.Resource, rules func(context.Context, *subject, *T), annotations ...string) *kind {
	return untyped[T](r, func(ctx context.Context, s *subject) {
		object, err := decode[T](s)
		if s.At("").Check(err); err == nil {
			rules(ctx, s, object)
		}
	}, annotations...)
}

func kindOf(name schema.GroupKind) *kind {
	if i := slices.IndexFunc(validated, func(k *kind) bool { return k.name == name }); i >= 0 {
		return validated[i]
	}
	return nil
}

// checkAnnotationKeys warns of what no schema can: with a misspelt event-bus, a channel stores nothing.
func (s *subject) checkAnnotationKeys() {
	const prefix = "millrace.dev/"
	for key := range s.GetAnnotations() {
		if slices.Contains(s.kind.annotations, key) {
			continue
		}
		// The prefix that they share would make any two alike.
		nearest := typo.Nearest(key, s.kind.annotations, 0.85)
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
