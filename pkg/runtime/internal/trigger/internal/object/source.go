package object

import (
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/manifest"
	"github.com/millrace-dev/millrace/pkg/internal/base/number"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

// Edit changes an object in JSON. Nil changes nothing.
type Edit func(object []byte) ([]byte, error)

// Read returns the object that a source holds now, edited.
func (c *Client) Read(source *eventsv1alpha1.ObjectSource, edit Edit) (*unstructured.Unstructured, error) {
	text, err := c.text(source)
	if err != nil {
		return nil, err
	}
	data, err := manifest.ToJSON(text)
	if err == nil {
		err = number.CheckYAML(text, manifest.ToJSON)
	}
	if err != nil {
		// A ConfigMap can be corrected while the firing waits. Other text was valid until a parameter wrote to it.
		err = fmt.Errorf("source %w", err)
		if source.ConfigMap == nil {
			err = trigger.Rejected(err)
		}
		return nil, err
	}
	return decode(data, edit)
}

func (c *Client) text(source *eventsv1alpha1.ObjectSource) (string, error) {
	switch {
	case source == nil:
	case source.Inline != nil:
		return *source.Inline, nil
	case source.ConfigMap != nil:
		return c.env.Keys.ConfigMap(source.ConfigMap)
	case source.Resource != nil:
		return string(source.Resource.Raw), nil
	}
	return "", trigger.Rejected(errors.New("source needs inline, configmap or resource"))
}

// decode edits an object in JSON, and reads it.
func decode(data []byte, edit Edit) (*unstructured.Unstructured, error) {
	if edit != nil {
		var err error
		if data, err = edit(data); err != nil {
			return nil, trigger.Rejected(err)
		}
	}
	if len(data) > manifest.MaxSize {
		return nil, trigger.Rejected(fmt.Errorf("the object is larger than %d MiB", manifest.MaxSize>>20))
	}
	// The API server would round it too.
	if err := number.CheckJSON(data); err != nil {
		return nil, trigger.Rejected(fmt.Errorf("the object %w", err))
	}
	// The getters of Unstructured take a field of the wrong type for a missing one, which would send it to the wrong place.
	if err := json.Unmarshal(data, &metav1.PartialObjectMetadata{}); err != nil {
		return nil, trigger.Rejected(fmt.Errorf("the object's metadata is malformed: %s", redact(err.Error())))
	}
	object := &unstructured.Unstructured{}
	return object, trigger.Rejected(json.Unmarshal(data, &object.Object))
}
