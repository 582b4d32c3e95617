// Package channeltemplate reads the channel template of a Channel or a flow, and makes channels from it.
package channeltemplate

import (
	"context"
	"encoding/json"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
)

// SubscribableAnnotation names the version of the duck type. Knative's webhook sets it on every channel.
const SubscribableAnnotation = "messaging.knative.dev/subscribable"

// Default returns the template for an object that has none. was is the channel that it has already, or nil: "kubectl
// replace" drops a template, and the channel must stay the one it is. It needs the cache ConfigMaps.
func Default(ctx context.Context, c *cluster.Cluster, namespace string, was *duckv1.Reference) (*messagingv1.ChannelTemplate, error) {
	template, err := configured(ctx, c, namespace)
	if was != nil && (err != nil || was.Kind != template.Kind || was.APIVersion != template.APIVersion) {
		return &messagingv1.ChannelTemplate{APIVersion: was.APIVersion, Kind: was.Kind}, nil
	}
	if err != nil {
		return nil, fmt.Errorf("the default template, in configmap %s/%s: %w", c.Namespace, names.DefaultTemplates, err)
	}
	return template, nil
}

func configured(ctx context.Context, c *cluster.Cluster, namespace string) (*messagingv1.ChannelTemplate, error) {
	configMap, err := c.ConfigMaps().Read(ctx, c.Namespace, names.DefaultTemplates)
	if apierrors.IsNotFound(err) {
		return channelapi.DefaultTemplate(nil, namespace)
	}
	if err != nil {
		return nil, err
	}
	return channelapi.DefaultTemplate(configMap, namespace)
}

// Kind returns a template's kind. It requires the subscribable label, or a tenant could create any kind with the operator's rights.
func Kind(ctx context.Context, reader *ducks.Reader, template *messagingv1.ChannelTemplate) (ducks.Kind, error) {
	kind, err := reader.Find(ctx, duckv1.Reference{APIVersion: template.APIVersion, Kind: template.Kind})
	switch {
	case err != nil:
		return kind, fmt.Errorf("spec.channelTemplate: %w", err)
	case !kind.Subscribable:
		return kind, fmt.Errorf("spec.channelTemplate: %s is no channel, as its CRD lacks the label %s=true", kind.Kind, names.SubscribableLabel)
	}
	return kind, nil
}

// Create makes a channel of a kind that Kind returned.
func Create(ctx context.Context, reader *ducks.Reader, kind ducks.Kind, template *messagingv1.ChannelTemplate, meta metav1.ObjectMeta, spec map[string]json.RawMessage) (*ducks.Object, error) {
	meta.Annotations = labels.Merge(meta.Annotations, labels.Set{SubscribableAnnotation: "v1"})
	data, err := json.Marshal(struct {
		metav1.TypeMeta `json:",inline"`

		Metadata metav1.ObjectMeta          `json:"metadata"`
		Spec     map[string]json.RawMessage `json:"spec"`
	}{metav1.TypeMeta{APIVersion: template.APIVersion, Kind: template.Kind}, meta, spec})
	if err != nil {
		return nil, err
	}
	var object unstructured.Unstructured
	if err := object.UnmarshalJSON(data); err != nil {
		return nil, err
	}
	created, err := reader.Create(ctx, kind, &object)
	return created, ducks.ChannelError(kind, err)
}
