package routes

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"k8s.io/apimachinery/pkg/runtime"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

// The limits of a Broker's Triggers: as JSON, and compressed to fit an object of the API server.
const (
	maxBrokerSize        = 16 << 20
	maxEncodedBrokerSize = 1 << 20
)

// ErrBrokerTooLarge means that a Broker's Triggers do not fit a DispatcherRoute.
var ErrBrokerTooLarge = errors.New("the Triggers exceed 16 MiB, or 1 MiB compressed")

// Broker is what a DispatcherRoute says of a Broker.
type Broker struct {
	// Triggers has all of the Broker's, ordered by ID. An Entry has no reply, since replies go to the Broker.
	Triggers []Subscription `json:"triggers,omitempty"`
}

// Filter is a Trigger's spec.filter.attributes and spec.filters, as they were written.
type Filter struct {
	Attributes map[string]string      `json:"attributes,omitempty"`
	Filters    []runtime.RawExtension `json:"filters,omitempty"`
}

// Encode returns the value of a DispatcherRoute's spec.broker.
func (b Broker) Encode() ([]byte, error) {
	text, err := json.Marshal(b)
	if err != nil {
		return nil, err
	}
	var encoded bytes.Buffer
	writer := gzip.NewWriter(&encoded)
	_, err = writer.Write(text)
	if err := errors.Join(err, writer.Close()); err != nil {
		return nil, err
	}
	if len(text) > maxBrokerSize || encoded.Len() > maxEncodedBrokerSize {
		return nil, ErrBrokerTooLarge
	}
	return encoded.Bytes(), nil
}

// DecodeBroker undoes Broker.Encode.
func DecodeBroker(encoded []byte) (b Broker, err error) {
	reader, err := gzip.NewReader(bytes.NewReader(encoded))
	if err == nil {
		err = json.NewDecoder(io.LimitReader(reader, maxBrokerSize)).Decode(&b)
	}
	if err != nil {
		return Broker{}, fmt.Errorf("spec.broker: %w", err)
	}
	return b, nil
}

// KeyOf returns the key of the object that a DispatcherRoute stands for.
func KeyOf(route *operatorv1alpha1.DispatcherRoute) Key {
	return Key{Kind(route.Spec.Kind), route.Namespace, route.Spec.Name}
}

// ObjectName returns the name of the DispatcherRoute and of the Service of a Broker, a JobSink or a KafkaSink.
func (k Key) ObjectName() string { return names.ChildService(k.Name, "-kn-"+string(k.Kind)) }
