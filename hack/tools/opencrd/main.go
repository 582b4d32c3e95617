// Command opencrd rewrites CRD files so that they keep unknown fields at every level and demand none.
// A misspelt field then reaches the operator, which names it, where the API server would drop it.
package main

import (
	"log"
	"os"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
)

func main() {
	for _, file := range os.Args[1:] {
		if err := rewrite(file); err != nil {
			log.Fatal(err)
		}
	}
}

func rewrite(file string) error {
	text, err := os.ReadFile(file) //nolint:gosec // The caller names it.
	if err != nil {
		return err
	}
	var crd apiextensionsv1.CustomResourceDefinition
	if err := yaml.UnmarshalStrict(text, &crd); err != nil {
		return err
	}
	for _, version := range crd.Spec.Versions {
		for _, part := range []string{"spec", "status"} {
			version.Schema.OpenAPIV3Schema.Properties[part] = open(version.Schema.OpenAPIV3Schema.Properties[part])
		}
	}
	if text, err = yaml.Marshal(crd); err != nil {
		return err
	}
	return os.WriteFile(file, text, 0o600) //nolint:gosec // The caller names it.
}

func open(schema apiextensionsv1.JSONSchemaProps) apiextensionsv1.JSONSchemaProps {
	schema.Required, schema.Default, schema.XMapType = nil, nil, nil
	for name, property := range schema.Properties {
		schema.Properties[name] = open(property)
	}
	switch {
	case schema.Items != nil:
		*schema.Items.Schema = open(*schema.Items.Schema)
	case schema.AdditionalProperties != nil:
		*schema.AdditionalProperties.Schema = open(*schema.AdditionalProperties.Schema)
	case schema.Type == "object" || schema.Type == "" && !schema.XIntOrString:
		schema.XPreserveUnknownFields = new(true)
	}
	return schema
}
