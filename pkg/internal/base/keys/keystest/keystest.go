// Package keystest lets a test write a Secret's value straight into a spec.
package keystest

import (
	corev1 "k8s.io/api/core/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/test/certificates"
)

// Read is a keys.Reader for the selectors of this package.
func Read(ref keys.Ref) ([]byte, error) { return []byte(ref.Key), nil }

// Secret selects value.
func Secret(value string) *corev1.SecretKeySelector { return &corev1.SecretKeySelector{Key: value} }

// Login selects a name and a password.
func Login(username, password string) *eventsv1alpha1.BasicAuth {
	return &eventsv1alpha1.BasicAuth{Username: Secret(username), Password: Secret(password)}
}

// TLS trusts the set's authority, and presents its certificate.
func TLS(set certificates.Set) *eventsv1alpha1.TLS {
	return &eventsv1alpha1.TLS{CACertSecret: Secret(set.CA), ClientCertSecret: Secret(set.Certificate), ClientKeySecret: Secret(set.Key)}
}
