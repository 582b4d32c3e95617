package eventtypecontroller

import (
	"context"
	"errors"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	eventingv1beta2 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1beta2"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventtypeapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

func (c *eventTypeController) servesKafka(ctx context.Context) bool {
	config, exists := c.cluster.Config().Get(ctx, "", names.Config)
	return exists && components.Kafka.State(ctx, c.cluster, config).Active
}

// source finds one of the kinds that list their events in status.
func (c *eventTypeController) source(ctx context.Context, key sweep.Key) (_ eventtypeapi.Source, exists bool) {
	switch {
	case key.Kind == kinds.PingSource.Kind:
		if s, exists := c.cluster.PingSources().Get(ctx, key.Namespace, key.Name); exists {
			return eventtypeapi.Source{Object: s, Kind: kinds.PingSource, Sink: s.Spec.Sink, Attributes: s.Status.CEAttributes}, true
		}
	case key.Kind == kinds.APIServerSource.Kind:
		if s, exists := c.cluster.APIServerSources().Get(ctx, key.Namespace, key.Name); exists {
			return eventtypeapi.Source{Object: s, Kind: kinds.APIServerSource, Sink: s.Spec.Sink, Attributes: s.Status.CEAttributes}, true
		}
	case c.servesKafka(ctx):
		if s, exists := c.cluster.KafkaSources().Get(ctx, key.Namespace, key.Name); exists {
			return eventtypeapi.Source{Object: s, Kind: kinds.KafkaSource, Sink: s.Spec.Sink, Attributes: s.Status.CEAttributes}, true
		}
	}
	return eventtypeapi.Source{}, false
}

// syncSource makes a source's EventTypes match its status. The garbage collector removes those of a deleted one.
func (c *eventTypeController) syncSource(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) (err error) {
	source, exists := c.source(ctx, key)
	if !exists || source.GetDeletionTimestamp() != nil {
		return sweep.ErrGone
	}
	if !controller.IsManaged(config) {
		return nil
	}
	client, wanted := c.cluster.Millrace.EventingV1beta2().EventTypes(key.Namespace), source.EventTypes()
	for _, e := range c.eventTypes.List(ctx, cluster.ByController, string(source.GetUID())) {
		if wanted[e.Name] == nil && e.Namespace == key.Namespace {
			err = errors.Join(err, owned.Delete(ctx, client, "EventType "+key.Namespace, e, nil))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		required := wanted[name]
		var failed error
		switch existing, exists := c.eventTypes.Get(ctx, key.Namespace, name); {
		case !exists:
			_, failed = c.eventTypes.Record(client.Create(ctx, required, metav1.CreateOptions{}))
		case !owned.IsOurs(existing, required):
			failed = &owned.ForeignError{Kind: kinds.EventType.Kind, Namespace: key.Namespace, Name: name}
		case !describeSame(existing, required):
			updated := *existing
			updated.Spec = required.Spec
			_, failed = c.eventTypes.Record(client.Update(ctx, &updated, metav1.UpdateOptions{}))
		}
		err = errors.Join(err, failed)
	}
	return err
}

// describeSame leaves out the descriptions, so that one which Knative wrote stays.
func describeSame(a, b *eventingv1beta2.EventType) bool {
	return a.Spec.Type == b.Spec.Type && a.Spec.Source == b.Spec.Source && ptr.Equal(eventtypeapi.ReferenceOf(a), eventtypeapi.ReferenceOf(b))
}
