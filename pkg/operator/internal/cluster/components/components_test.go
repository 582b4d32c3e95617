package components

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func TestEveryFieldOfTheKindsWeServeHasADescription(t *testing.T) {
	var check func(path string, schema apiextensionsv1.JSONSchemaProps)
	check = func(path string, schema apiextensionsv1.JSONSchemaProps) {
		if schema.Items != nil {
			schema = *schema.Items.Schema
		}
		for name, field := range schema.Properties {
			if name != "metadata" {
				assert.NotEmpty(t, strings.TrimSpace(field.Description), "%s.%s", path, name)
				check(path+"."+name, field)
			}
		}
	}
	for _, kind := range kinds.Served {
		check(kind.Kind, *Manifest(kind.CRD()).Spec.Versions[0].Schema.OpenAPIV3Schema)
	}
}
