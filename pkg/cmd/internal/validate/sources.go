package validate

import (
	"context"

	eventingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1alpha1"
	sinksv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/sinks/v1alpha1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	sourcesv1beta1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1beta1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/bindingapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/jobsinkapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/kafkaapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/sourceapi"
)

func checkPingSource(_ context.Context, s *subject, source *sourcesv1.PingSource) {
	s.Add(sourceapi.CheckPingSource(source))
	s.checkDestination("spec.sink", &source.Spec.Sink)
}

func checkAPIServerSource(_ context.Context, s *subject, source *sourcesv1.ApiServerSource) {
	s.Add(sourceapi.CheckAPIServerSource(source))
	s.checkDestination("spec.sink", &source.Spec.Sink)
}

// The pods of a ContainerSource and a SinkBinding are the user's own, so no address is restricted for them.

func checkContainerSource(_ context.Context, s *subject, source *sourcesv1.ContainerSource) {
	s.Add(bindingapi.CheckContainerSource(source))
	s.resolve("spec.sink", &source.Spec.Sink)
}

func checkSinkBinding(_ context.Context, s *subject, binding *sourcesv1.SinkBinding) {
	s.Add(bindingapi.CheckSinkBinding(binding))
	s.resolve("spec.sink", &binding.Spec.Sink)
}

func checkKafkaSource(_ context.Context, s *subject, source *sourcesv1beta1.KafkaSource) {
	s.Add(kafkaapi.CheckSource(source))
	s.checkDestination("spec.sink", &source.Spec.Sink)
	s.checkDeadLetterSink("spec.delivery", source.Spec.Delivery)
	s.checkKafkaNamespace()
}

func checkKafkaSink(_ context.Context, s *subject, sink *eventingv1alpha1.KafkaSink) {
	s.Add(kafkaapi.CheckSink(sink))
	s.checkKafkaNamespace()
}

func checkJobSink(_ context.Context, s *subject, sink *sinksv1alpha1.JobSink) {
	_, findings := jobsinkapi.Parse(sink)
	s.Add(findings)
}

func (s *subject) checkKafkaNamespace() {
	if s.GetNamespace() == names.SystemNamespace {
		s.At("metadata.namespace").Unsupported("a %s needs its namespace's own dispatcher, which the operator's namespace cannot have; use another namespace", s.GetKind())
	}
}
