package plan

import (
	"encoding/json"
	"fmt"
	"io/fs"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
)

// open decodes the spec of an EventSource or a Sensor, whose names must suit JetStream whatever its bus would be.
func (p *planner) open(o object, kind argospec.Kind, spec any) bool {
	document := argospec.DocumentOf(o.Unstructured, "replicas")
	checked := kind.Parse(o.name.Name, document)
	checked.CheckFor(eventsv1alpha1.BusConfig{JetStream: &eventsv1alpha1.JetStreamConfig{}})
	if err := checked.Err(); err != nil {
		p.refuse(o, err)
		return false
	}
	return document.Decode(&check.Findings{}, spec)
}

// newWorkload checks a spec's keys and bus. It takes the spec as it is to run, so parts that were left out need no keys.
func (p *planner) newWorkload(o object, busName string, spec any) (*Workload, error) {
	read := p.files.keysOf(o.name.Namespace)
	var findings check.Findings
	references := argospec.FindReferences(findings.At("spec"), spec)
	for _, ref := range references.Keys {
		if _, err := read(ref); err != nil {
			return nil, fmt.Errorf("%s is not in the files; add it with -f", ref)
		}
	}
	references.CheckContent(p.files.content[o.name.Namespace])
	if findings.Err() != nil {
		return nil, findings.Err()
	}
	bus, err := p.useBus(o.name.Namespace, busName)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(spec)
	return &Workload{NamespacedName: o.name, Label: o.label, Bus: bus, Spec: text, Keys: read, Ports: map[int]int{}}, err
}

func (f *files) keysOf(namespace string) keys.Reader {
	content := f.content[namespace]
	return func(ref keys.Ref) ([]byte, error) {
		if value, exists := content[argospec.SourceOf(ref)].Data()[ref.Key]; exists {
			return value, nil
		}
		return nil, fs.ErrNotExist
	}
}
