package validate

import (
	"cmp"
	"context"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/embedded"
	"github.com/millrace-dev/millrace/pkg/internal/base/typo"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/rabbitmq/streamspec"
)

func checkStream(_ context.Context, s *subject, stream *rabbitmqv1alpha1.SuperStream) {
	streamspec.Check(&s.Findings, stream)
	streamspec.OptionsOf(&s.Findings, stream)
	// The stream itself is served all the same.
	if _, err := streamspec.WantsAddress(stream); err != nil {
		s.At("metadata.annotations").Warn("%v", err)
	}
}

func checkConsumer(_ context.Context, s *subject, consumer *rabbitmqv1alpha1.SuperStreamConsumer) {
	const path = "spec.consumerPodSpec"
	specs := consumer.Spec.ConsumerPodSpec
	read := func(path string, raw runtime.RawExtension) {
		if _, err := embedded.Read[corev1.PodSpec](path, raw); err != nil {
			s.Refuse(err)
		}
	}
	if specs.Default != nil {
		read(path+".default", *specs.Default)
	}
	for key, raw := range specs.PerRoutingKey {
		read(path+".perRoutingKey."+key, raw)
	}

	ref := consumer.Spec.SuperStreamReference
	keys := slices.Sorted(maps.Keys(specs.PerRoutingKey))
	if stream, err := decode[rabbitmqv1alpha1.SuperStream](s.set.find(kinds.SuperStream.GroupKind(), cmp.Or(ref.Namespace, consumer.Namespace), ref.Name)); err == nil {
		for _, key := range keys {
			if !slices.Contains(stream.Spec.Keys(), key) {
				s.At(path+".perRoutingKey").Field(key).Warn("matches no partition%s", typo.Hint(typo.Nearest(key, stream.Spec.Keys(), typo.Loosely)))
			}
		}
		keys = slices.DeleteFunc(slices.Clone(stream.Spec.Keys()), func(key string) bool {
			_, hasOwn := specs.PerRoutingKey[key]
			return !hasOwn && specs.Default == nil
		})
	}
	if len(keys) == 0 && specs.Default == nil {
		s.At(path).Invalid(streamspec.NoPodSpec)
	}
	for _, key := range keys {
		if err := streamspec.CheckPartitionName(ref.Name + "-" + key); err != nil {
			s.At("spec.superStreamReference").Invalid("the partition %s-%s: %v", ref.Name, key, err)
		}
	}
}
