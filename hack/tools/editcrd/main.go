// Command editcrd makes the changes to generated CRD files for which controller-gen has no marker.
package main

import (
	"flag"
	"log"
	"os"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
)

var (
	// A misspelt field then reaches the operator, which names it, where the API server would drop it.
	isOpen = flag.Bool("open", false, "keep unknown fields at every level, and demand none")
	// With one schema for all, no version needs a webhook to convert it.
	also = flag.String("also", "", "further versions to serve with the same schema, between commas")
)

func main() {
	flag.Parse()
	for _, file := range flag.Args() {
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
	stored := crd.Spec.Versions[0]
	if *isOpen {
		for _, part := range []string{"spec", "status"} {
			stored.Schema.OpenAPIV3Schema.Properties[part] = open(stored.Schema.OpenAPIV3Schema.Properties[part])
		}
	}
	for name := range strings.FieldsFuncSeq(*also, func(r rune) bool { return r == ',' }) {
		version := stored
		version.Name, version.Storage = name, false
		crd.Spec.Versions = append(crd.Spec.Versions, version)
	}
	if text, err = yaml.Marshal(crd); err != nil {
		return err
	}
	return os.WriteFile(file, text, 0o600)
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
