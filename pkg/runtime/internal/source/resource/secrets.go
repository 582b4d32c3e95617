package resource

import (
	"encoding/json"
	"maps"
	"regexp"

	corev1 "k8s.io/api/core/v1"
)

// Tools that apply a Secret copy it to an annotation, as JSON or compressed. These find such a one by its name or its value.
var (
	namesCopy = regexp.MustCompile(`last-applied|/applied$|/original|token-secret\.value$`)
	holdsCopy = regexp.MustCompile(`"(data|stringData)"\s*:`)
)

func (l *listener) watchesSecrets() bool {
	return l.resource.GroupResource() == corev1.Resource("secrets")
}

// published returns an object's body as an event has it.
func (l *listener) published(body []byte) []byte {
	if !l.watchesSecrets() || l.env.SecretValues {
		return body
	}
	return withoutValues(body, func(name, value string) bool { return namesCopy.MatchString(name) || holdsCopy.MatchString(value) })
}

// withoutValues returns a Secret without its data, and without the annotations that may hold those. It returns nil for nil.
func withoutValues(secret []byte, mayHoldValues func(name, value string) bool) []byte {
	var fields map[string]any
	if json.Unmarshal(secret, &fields) != nil {
		return nil
	}
	delete(fields, "data")
	delete(fields, "stringData")
	metadata, _ := fields["metadata"].(map[string]any)
	annotations, _ := metadata["annotations"].(map[string]any)
	maps.DeleteFunc(annotations, func(name string, value any) bool {
		text, _ := value.(string)
		return mayHoldValues(name, text)
	})
	if len(annotations) == 0 {
		delete(metadata, "annotations")
	}
	body, _ := json.Marshal(fields) // It was decoded from JSON.
	return body
}
