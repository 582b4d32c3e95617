package workflow

import (
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/submitargs"
)

// textFields has the field that each plain flag sets.
var textFields = map[string][]string{
	submitargs.Name:           {"metadata", "name"},
	submitargs.GenerateName:   {"metadata", "generateName"},
	submitargs.Entrypoint:     {"spec", "entrypoint"},
	submitargs.ServiceAccount: {"spec", "serviceAccountName"},
}

func applyArgs(workflow *unstructured.Unstructured, args []string) error {
	flags, err := submitargs.Parse(args)
	if err != nil {
		return err
	}
	for _, flag := range flags {
		switch path, isText := textFields[flag.Name]; {
		case isText && flag.Value != "":
			err = set(workflow, flag.Value, path...)
		case flag.Name == submitargs.Parameter:
			err = setParameter(workflow, flag)
		case flag.Name == submitargs.Labels:
			var added map[string]string
			added, err = flag.Labels()
			workflow.SetLabels(labels.Merge(workflow.GetLabels(), added))
		}
		if err != nil {
			return fmt.Errorf("args[%d]: %w", flag.ValueAt, err)
		}
	}
	return nil
}

// setParameter replaces the whole entry of that name, so that no valueFrom is left to compete with the value.
func setParameter(workflow *unstructured.Unstructured, flag submitargs.Flag) error {
	name, value, err := flag.Parameter()
	if err != nil {
		return err
	}
	path := []string{"spec", "arguments", "parameters"}
	// A parent of the wrong type is reported by set.
	field, _, _ := unstructured.NestedFieldNoCopy(workflow.Object, path...)
	parameters, isList := field.([]any)
	if field != nil && !isList {
		return errors.New("spec.arguments.parameters must be a list")
	}
	parameters = slices.DeleteFunc(parameters, func(entry any) bool {
		parameter, _ := entry.(map[string]any)
		return parameter["name"] == name
	})
	return set(workflow, append(parameters, map[string]any{"name": name, "value": value}), path...)
}

func set(workflow *unstructured.Unstructured, value any, path ...string) error {
	if err := unstructured.SetNestedField(workflow.Object, value, path...); err != nil {
		return fmt.Errorf("the fields around %s must be objects", path[len(path)-1])
	}
	return nil
}
