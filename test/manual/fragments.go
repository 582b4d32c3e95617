package manual

import (
	"fmt"
	"regexp"
	"strings"

	"sigs.k8s.io/yaml"
)

// A fragment's first line says where its content belongs. "[0]" or "[]" is an item of a list, and NAME a key of the user's choice.
var fragmentMark = regexp.MustCompile(`^# ([A-Z]\w+): ((?:spec|metadata)\S*)\n`)

// hosts has, for each kind, the required fields that a fragment may leave out.
var hosts = map[string]string{
	"Millrace":        `{apiVersion: operator.millrace.dev/v1alpha1, metadata: {name: cluster}, spec: {managementState: Managed}}`,
	"Channel":         `{apiVersion: messaging.knative.dev/v1}`,
	"InMemoryChannel": `{apiVersion: messaging.knative.dev/v1}`,
	"Subscription": `{apiVersion: messaging.knative.dev/v1, spec: {
		channel: {apiVersion: messaging.knative.dev/v1, kind: Channel, name: example},
		subscriber: {ref: {apiVersion: v1, kind: Service, name: example}}}}`,
	"EventBus":    `{apiVersion: argoproj.io/v1alpha1}`,
	"EventSource": `{apiVersion: argoproj.io/v1alpha1}`,
	"Sensor": `{apiVersion: argoproj.io/v1alpha1, spec: {
		dependencies: [{name: example, eventSourceName: example, eventName: example}],
		triggers: [{template: {name: example}}]}}`,
	"SuperStream": `{apiVersion: rabbitmq.com/v1alpha1, spec: {name: example, rabbitmqClusterReference: {connectionSecret: {name: example}}}}`,
	"SuperStreamConsumer": `{apiVersion: rabbitmq.com/v1alpha1, spec: {superStreamReference: {name: example},
		consumerPodSpec: {default: {containers: [{name: main, image: example}]}}}}`,
	"TargetGroupPolicy": `{apiVersion: application-networking.k8s.aws/v1alpha1, spec: {targetRef: {group: "", kind: Service, name: example}}}`,
}

// complete puts a fragment inside an object of its kind, and returns any other text as it is.
func complete(text string) (string, error) {
	mark := fragmentMark.FindStringSubmatch(text)
	if mark == nil {
		return text, nil
	}
	kind, path := mark[1], strings.NewReplacer("NAME", "example", "[]", "[0]").Replace(mark[2])
	host, known := hosts[kind]
	if !known {
		return "", fmt.Errorf("no host for a fragment of a %s; add one, or show the whole object", kind)
	}
	var object, content any = map[string]any{"kind": kind, "metadata": map[string]any{"name": "example"}}, nil
	if err := yaml.UnmarshalStrict([]byte(text), &content); err != nil {
		return "", err
	}
	for _, required := range append([]string{host}, companions(kind, path, text)...) {
		var fields any
		if err := yaml.Unmarshal([]byte(required), &fields); err != nil {
			return "", err
		}
		object = merge(object, fields)
	}
	whole, err := yaml.Marshal(merge(object, nest(path, content)))
	return string(whole), err
}

var (
	dependencyName = regexp.MustCompile(`dependencyName: ([\w-]+)`)
	insideWebhook  = regexp.MustCompile(`^spec\.webhook\.([\w-]+)`)
)

// companions returns the required fields that depend on the fragment.
func companions(kind, path, text string) []string {
	switch match := insideWebhook.FindStringSubmatch(path); {
	case kind == "EventSource" && match != nil:
		return []string{`{spec: {webhook: {` + match[1] + `: {port: "12000", endpoint: /example, method: POST}}}}`}
	case kind == "Sensor" && strings.HasPrefix(path, "spec.dependencies"):
		return []string{`{spec: {triggers: [{template: {log: {}}}]}}`}
	case kind == "Sensor":
		var dependencies []string
		seen := map[string]bool{}
		for _, match := range dependencyName.FindAllStringSubmatch(text, -1) {
			if name := match[1]; !seen[name] {
				seen[name] = true
				dependencies = append(dependencies, fmt.Sprintf("{name: %s, eventSourceName: example, eventName: %[1]s}", name))
			}
		}
		return []string{`{spec: {dependencies: [` + strings.Join(dependencies, ", ") + `]}}`}
	}
	return nil
}

func nest(path string, content any) any {
	step, rest, isDeeper := strings.Cut(path, ".")
	if isDeeper {
		content = nest(rest, content)
	}
	key, isItem := strings.CutSuffix(step, "[0]")
	if isItem {
		content = []any{content}
	}
	return map[string]any{key: content}
}

// merge lays one value over another: maps key by key, and lists item by item.
func merge(below, above any) any {
	switch above := above.(type) {
	case map[string]any:
		if below, ok := below.(map[string]any); ok {
			for key, value := range above {
				below[key] = merge(below[key], value)
			}
			return below
		}
	case []any:
		if below, ok := below.([]any); ok {
			for i := range min(len(below), len(above)) {
				below[i] = merge(below[i], above[i])
			}
			return append(below, above[min(len(below), len(above)):]...)
		}
	}
	return above
}
