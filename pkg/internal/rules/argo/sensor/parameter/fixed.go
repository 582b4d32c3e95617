package parameter

import (
	"reflect"

	corev1 "k8s.io/api/core/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
)

// fixed is what no parameter may change about a template.
type fixed struct {
	kinds, sources []string
	references     []reference
}

// reference is a key of a Secret or ConfigMap, and the field that names it.
type reference struct{ field, name, key string }

func fixedOf(t *eventsv1alpha1.TriggerTemplate) fixed {
	f := fixed{kinds: triggerspec.Keys(t)}
	if source := triggerspec.KindOf(t).Source; source != nil {
		for field, value := range reflect.ValueOf(source).Elem().Fields() {
			if !value.IsZero() {
				f.sources = append(f.sources, field.Name)
			}
		}
	}
	f.collect(reflect.ValueOf(t), nil, 0)
	return f
}

// collect finds the references in a value, which is field i of its parent.
func (f *fixed) collect(value reflect.Value, parent reflect.Type, i int) {
	switch value.Kind() {
	case reflect.Pointer:
		if value.IsNil() {
			return
		}
		switch selector := value.Interface().(type) {
		case *corev1.SecretKeySelector:
			f.references = append(f.references, reference{parent.Field(i).Name, selector.Name, selector.Key})
		case *corev1.ConfigMapKeySelector:
			f.references = append(f.references, reference{parent.Field(i).Name, selector.Name, selector.Key})
		default:
			f.collect(value.Elem(), parent, i)
		}
	case reflect.Slice:
		if value.Type().Elem().Kind() == reflect.Struct {
			for item := range value.Len() {
				f.collect(value.Index(item), parent, i)
			}
		}
	case reflect.Struct:
		for field := range value.NumField() {
			f.collect(value.Field(field), value.Type(), field)
		}
	}
}
