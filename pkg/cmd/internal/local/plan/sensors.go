package plan

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/sensorspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func (p *planner) planSensors() {
	for _, o := range p.files.served[sensorKind] {
		var spec eventsv1alpha1.SensorSpec
		if !p.open(o, argospec.Sensor, &spec) {
			continue
		}
		standIns := maps.Clone(p.StandIns)
		actions := p.mapTriggers(o, &spec)
		if len(spec.Triggers) == 0 {
			continue
		}
		w, err := p.newWorkload(o, spec.EventBusName, spec)
		if err != nil {
			p.refuse(o, err)
			p.StandIns = standIns
			continue
		}
		w.CredentialHosts = o.GetAnnotations()[kinds.HostsAnnotation]
		w.Division, _ = sensorspec.DivisionOf(o.GetAnnotations()) // It has been checked.
		p.Sensors = append(p.Sensors, w)
		var events []string
		for _, dependency := range spec.Dependencies {
			events = append(events, dependency.EventSourceName+"/"+dependency.EventName)
			p.noteUnfedDependency(w, dependency)
		}
		p.run(o.label, "%s -> %s", strings.Join(events, ", "), strings.Join(actions, ", "))
	}
}

func (p *planner) noteUnfedDependency(sensor *Workload, dependency eventsv1alpha1.Dependency) {
	name := types.NamespacedName{Namespace: sensor.Namespace, Name: dependency.EventSourceName}
	var cause error
	switch s := p.sources[name]; {
	case s == nil:
		cause = p.absence(sourceKind, name)
	case s.Bus != sensor.Bus:
		cause = fmt.Errorf("%s is on another bus; give both the same eventBusName", s.Label)
	case !s.hasEvent(dependency.EventName):
		cause = fmt.Errorf("%s runs no event named %s", s.Label, dependency.EventName)
	default:
		return
	}
	p.note(sensor.Label, fmt.Sprintf("dependency %s gets no events: %v", dependency.Name, cause))
}

// mapTriggers gives the triggers local addresses, removes those that cannot run, and describes the rest.
func (p *planner) mapTriggers(o object, spec *eventsv1alpha1.SensorSpec) (actions []string) {
	var kept []eventsv1alpha1.Trigger
	for _, trigger := range spec.Triggers {
		action, err := p.mapAction(o.name.Namespace, trigger.Template)
		if err != nil {
			p.leaveOut(o.label, "trigger %s: %v", trigger.Template.Name, err)
			continue
		}
		if trigger.DLQTrigger != nil {
			if _, err := p.mapAction(o.name.Namespace, trigger.DLQTrigger.Template); err != nil {
				p.leaveOut(o.label, "the dlqTrigger of trigger %s: %v", trigger.Template.Name, err)
				trigger.DLQTrigger = nil
			}
		}
		kept, actions = append(kept, trigger), append(actions, action)
	}
	spec.Triggers = kept
	return actions
}

func (p *planner) mapAction(namespace string, template *eventsv1alpha1.TriggerTemplate) (description string, err error) {
	kind := triggerspec.KindOf(template)
	description = kind.Key
	switch {
	case kind.EditsObject:
		err = errors.New(description + " needs a cluster")
	case kind.URL != nil && *kind.URL != "":
		*kind.URL, description = p.locate(namespace, *kind.URL)
	case kind.Servers != nil:
		err = p.mapServers(namespace, kind.Servers)
	case kind.Host != nil && *kind.Host != "":
		err = p.mapHost(namespace, kind.Host, kind.Port)
	}
	return description, err
}

func (p *planner) mapHost(namespace string, host *string, port *int32) error {
	target, err := p.serverFor(namespace, *host, int(*port))
	if target == "" {
		return err
	}
	server := url.URL{Host: target}
	*host, *port = server.Hostname(), int32(addresses.Port(server.Port())) //nolint:gosec // A port fits.
	return nil
}
