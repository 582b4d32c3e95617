package argospec

import "k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

// SecretValuesAnnotation has an EventSource's resource sources publish the values of Secrets, when it is "true".
const SecretValuesAnnotation = "millrace.dev/secret-values" //nolint:gosec // It is a name, not a credential.

const secretValuesKey = "secret-values"

// addSecretValues makes the annotation part of a revision, so that a change of it restarts the pods.
func (d Document) addSecretValues(object *unstructured.Unstructured) {
	if object.GetAnnotations()[SecretValuesAnnotation] == "true" {
		d[secretValuesKey] = "true"
	}
}
