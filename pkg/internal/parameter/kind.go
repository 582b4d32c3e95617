package parameter

import (
	"reflect"

	corev1 "k8s.io/api/core/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
)

// Kinds returns the keys of the kinds that a template has set. The first wins.
func Kinds(t *eventsv1alpha1.TriggerTemplate) []string {
	return thoseSet([]option{
		{"k8s", t.K8s != nil}, {"argoWorkflow", t.ArgoWorkflow != nil}, {"http", t.HTTP != nil}, {"awsLambda", t.AWSLambda != nil},
		{"azureEventHubs", t.AzureEventHubs != nil}, {"azureServiceBus", t.AzureServiceBus != nil}, {"kafka", t.Kafka != nil},
		{"pulsar", t.Pulsar != nil}, {"nats", t.NATS != nil}, {"slack", t.Slack != nil}, {"openWhisk", t.OpenWhisk != nil},
		{"custom", t.Custom != nil}, {"log", t.Log != nil}, {"email", t.Email != nil},
	})
}

type option struct {
	key   string
	isSet bool
}

func thoseSet(options []option) (keys []string) {
	for _, option := range options {
		if option.isSet {
			keys = append(keys, option.key)
		}
	}
	return keys
}

// The lists that a kind's block may have.
const (
	ownList = iota
	payloadList
	headerList
	listCount
)

var listNames = [listCount]string{"parameters", "payload", "dynamicHeaders"}

// listsOf returns the lists of a kind, which must be set. Those that it does not have are nil.
func listsOf(t *eventsv1alpha1.TriggerTemplate, kind string) [listCount]*[]eventsv1alpha1.Parameter {
	type lists = [listCount]*[]eventsv1alpha1.Parameter
	switch kind {
	case "k8s":
		return lists{&t.K8s.Parameters}
	case "argoWorkflow":
		return lists{&t.ArgoWorkflow.Parameters}
	case "http":
		return lists{&t.HTTP.Parameters, &t.HTTP.Payload, &t.HTTP.DynamicHeaders}
	case "kafka":
		return lists{&t.Kafka.Parameters, &t.Kafka.Payload}
	case "nats":
		return lists{&t.NATS.Parameters, &t.NATS.Payload}
	case "slack":
		return lists{&t.Slack.Parameters}
	case "email":
		return lists{&t.Email.Parameters}
	}
	return lists{}
}

func editsObject(kind string) bool { return kind == "k8s" || kind == "argoWorkflow" }

// fixed is what no parameter may change about a template.
type fixed struct {
	kinds, sources []string
	references     []reference
}

// reference is a key of a Secret or ConfigMap, and the field that names it.
type reference struct{ field, name, key string }

func fixedOf(t *eventsv1alpha1.TriggerTemplate) fixed {
	f := fixed{kinds: Kinds(t)}
	var s *eventsv1alpha1.ObjectSource
	if t.K8s != nil {
		s = t.K8s.Source
	} else if t.ArgoWorkflow != nil {
		s = t.ArgoWorkflow.Source
	}
	if s != nil {
		f.sources = thoseSet([]option{
			{"s3", s.S3 != nil}, {"inline", s.Inline != nil}, {"file", s.File != nil}, {"url", s.URL != nil},
			{"git", s.Git != nil}, {"configmap", s.ConfigMap != nil}, {"resource", s.Resource != nil},
		})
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

// TemplateDests returns the paths in a template that parameters write to, such as "http.url". The kind must be set.
func TemplateDests(action eventsv1alpha1.TriggerAction, kind string) (dests []string) {
	for _, spec := range action.Parameters {
		dests = append(dests, spec.Dest)
	}
	if own := listsOf(action.Template, kind)[ownList]; own != nil && !editsObject(kind) {
		for _, spec := range *own {
			dests = append(dests, kind+"."+spec.Dest)
		}
	}
	return dests
}
