package argospec

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

const secretValuesKey = "secret-values"

// addSecretValues makes the annotation part of a revision, so that a change of it restarts the pods.
func (d Document) addSecretValues(object *unstructured.Unstructured) {
	if object.GetAnnotations()[kinds.SecretValuesAnnotation] == "true" {
		d[secretValuesKey] = "true"
	}
}
