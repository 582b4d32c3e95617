package remote

import (
	"fmt"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
)

// SecureHeaders reads the values of headers that have been checked.
func SecureHeaders(specs []eventsv1alpha1.SecureHeader, keys keys.Reader) ([]firing.Header, error) {
	headers := make([]firing.Header, len(specs))
	for i, spec := range specs {
		var err error
		headers[i].Name = spec.Name
		if spec.ValueFrom.SecretKeyRef != nil {
			headers[i].Value, err = keys.Secret(spec.ValueFrom.SecretKeyRef)
		} else {
			headers[i].Value, err = keys.ConfigMap(spec.ValueFrom.ConfigMapKeyRef)
		}
		if err != nil {
			return nil, fmt.Errorf("secureHeaders[%d]: %w", i, err)
		}
	}
	return headers, nil
}
