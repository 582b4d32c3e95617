// Package manifest reads Kubernetes objects from text and from files, as kubectl does.
package manifest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/millrace-dev/millrace/pkg/internal/base/bom"
)

// MaxSize is the most that the API server takes in one request.
const MaxSize = 3 << 20

// sniffed is how far the decoder looks to tell JSON from YAML.
const sniffed = 4096

// ToJSON returns the one object in a YAML or JSON text. Empty documents do not count.
func ToJSON(text string) ([]byte, error) {
	if len(text) > MaxSize {
		return nil, fmt.Errorf("is larger than %d MiB", MaxSize>>20)
	}
	decoder := yaml.NewYAMLOrJSONDecoder(strings.NewReader(bom.Trim(text)), sniffed)
	var object []byte
	for {
		var document json.RawMessage
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF) && object == nil:
			return nil, errors.New("is empty; it must hold one object")
		case errors.Is(err, io.EOF):
			return object, nil
		case err != nil:
			return nil, fmt.Errorf("is neither YAML nor JSON: %w", err)
		case len(document) == 0 || string(document) == "null":
		case object != nil:
			return nil, errors.New("holds several documents; use one trigger for each object")
		case document[0] != '{':
			return nil, errors.New("must hold an object, with apiVersion, kind and metadata")
		default:
			object = document
		}
	}
}
