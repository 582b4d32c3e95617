package routing

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
)

// tooLargeAnnotation is on the Secret while it holds an older document, because the present one does not fit.
const tooLargeAnnotation = "millrace.dev/too-large"

// crowdedAnnotation lists the namespaces whose Brokers on Kafka ask for more than their share of the Secret.
const crowdedAnnotation = "millrace.dev/over-share"

// Secret holds a namespace's routes.
type Secret struct {
	// Exists is false for someone else's, which is Foreign.
	Exists, Foreign bool
	TooLarge        bool
	text            []byte
	crowded         string
}

// ReadSecret reads the cache RouteSecrets.
func ReadSecret(ctx context.Context, c *cluster.Cluster, namespace string) Secret {
	secret, exists := c.RouteSecrets().Get(ctx, namespace, names.DispatcherRoutes)
	if !exists || !owned.IsOurs(secret, &corev1.Secret{}) {
		return Secret{Foreign: exists}
	}
	return Secret{
		Exists: true, TooLarge: metav1.HasAnnotation(secret.ObjectMeta, tooLargeAnnotation),
		text: secret.Data[routes.SecretKey], crowded: secret.Annotations[crowdedAnnotation],
	}
}

func (s Secret) isCrowded(namespace string) bool {
	return slices.Contains(strings.Fields(s.crowded), namespace)
}

// MarkCrowded notes on a Secret the namespaces of which it lacks something.
func MarkCrowded(secret *corev1.Secret, namespaces []string) {
	if delete(secret.Annotations, crowdedAnnotation); len(namespaces) > 0 {
		metav1.SetMetaDataAnnotation(&secret.ObjectMeta, crowdedAnnotation, strings.Join(namespaces, " "))
	}
}

// Digest is what a pod reports once it has loaded the Secret.
func (s Secret) Digest() string { return podstatus.Digest(s.text) }

// Document decodes the routes. It reports false when there are none, or they cannot be read.
func (s Secret) Document() (routes.Document, bool) {
	var document routes.Document
	if json.Unmarshal(s.text, &document) != nil {
		return routes.Document{}, false
	}
	return document, true
}

// Put stores a document in a Secret. One that does not fit leaves the last in force, and a mark.
func Put(secret *corev1.Secret, document routes.Document) error {
	text, err := json.Marshal(document)
	switch {
	case err != nil:
		return fmt.Errorf("encode the routes: %w", err)
	case len(text) > corev1.MaxSecretSize:
		metav1.SetMetaDataAnnotation(&secret.ObjectMeta, tooLargeAnnotation, "true")
	default:
		delete(secret.Annotations, tooLargeAnnotation)
		secret.Data = map[string][]byte{routes.SecretKey: text}
	}
	return nil
}
