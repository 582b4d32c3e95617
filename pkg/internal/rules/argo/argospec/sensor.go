package argospec

import (
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/sensorspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/starts"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// Sensor reads the specs of Sensors.
var Sensor = Kind{kinds.Sensor, decodeSensor}

func decodeSensor(w *Workload, _ string, document Document) {
	var spec eventsv1alpha1.SensorSpec
	unknown, fits := document.decode(&w.Findings, &spec)
	if !fits {
		return
	}
	defer unknown.report(&w.Findings)
	at := w.At("spec")
	w.checkOnce("Sensor", document, func(at check.At) { sensorspec.Check(at, &spec) })
	w.checkDivision(&spec, document)
	w.WorkloadSpec, w.References = spec.WorkloadSpec, FindReferences(at, spec)
	w.Elected, w.CleansUp, w.ReplicaSetLimit = true, true, spec.RevisionHistoryLimit
	w.CredentialHosts = document[hostsKey]
	w.checkCredentialHosts(spec.Triggers)
	w.Readers, w.Sources = starts.ReadersOf(BusName(spec.EventBusName), &spec), map[string]string{}
	if limit := spec.RevisionHistoryLimit; limit != nil && *limit < 0 {
		at.Field("revisionHistoryLimit").Invalid("is %d; it must be 0 or more", *limit)
	}
	for i, dependency := range spec.Dependencies {
		here := at.Field("dependencies").Index(i)
		w.Sources[starts.ReaderOf("", "", dependency.EventSourceName, dependency.EventName).Event] = dependency.EventSourceName
		w.subjectTokens = append(w.subjectTokens,
			token{here.Field("eventSourceName"), dependency.EventSourceName}, token{here.Field("eventName"), dependency.EventName})
	}
}

func (w *Workload) checkDivision(spec *eventsv1alpha1.SensorSpec, document Document) {
	annotations := map[string]string{}
	for annotation, key := range divisionKeys {
		if value, isSet := document[key]; isSet {
			annotations[annotation] = value
		}
	}
	var err error
	w.Division, err = sensorspec.DivisionOf(annotations)
	w.At("metadata.annotations").Check(err)
	if w.Err() == nil {
		w.Division.Check(w.At("spec"), spec)
	}
}

func (w *Workload) checkCredentialHosts(triggers []eventsv1alpha1.Trigger) {
	if w.CredentialHosts != "" {
		_, err := triggerspec.ParseHosts(w.CredentialHosts)
		w.At("metadata.annotations").Field(kinds.HostsAnnotation).Check(err)
		return
	}
	for i, trigger := range triggers {
		at := w.At("spec.triggers").Index(i)
		triggerspec.WarnOfChosenHost(at, trigger.TriggerAction)
		if trigger.DLQTrigger != nil {
			triggerspec.WarnOfChosenHost(at.Field("dlqTrigger"), trigger.DLQTrigger.TriggerAction)
		}
	}
}
