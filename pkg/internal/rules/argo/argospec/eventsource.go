package argospec

import (
	"net/netip"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// EventSource reads the specs of EventSources.
var EventSource = Kind{kinds.EventSource, decodeEventSource}

const serviceSuffix = "-eventsource-svc"

// ServiceName names an EventSource's Service.
func ServiceName(eventSource string) string { return eventSource + serviceSuffix }

func decodeEventSource(w *Workload, name string, document Document) {
	var spec eventsv1alpha1.EventSourceSpec
	unknown, fits := document.decode(&w.Findings, &spec)
	if !fits {
		return
	}
	defer unknown.report(&w.Findings)
	at := w.At("spec")
	w.checkOnce("EventSource", document, func(at check.At) { sourcespec.Check(at, &spec) })
	w.WorkloadSpec, w.References = spec.WorkloadSpec, FindReferences(at, spec)
	events := sourcespec.Events(&spec)
	w.Elected, w.Listeners = sourcespec.IsElected(events), len(events)
	w.SecretValues = document[secretValuesKey] == "true"

	w.subjectTokens, w.Leftovers = []token{{w.At("metadata.name"), name}}, map[string]string{}
	w.HookSecrets, w.namedHooks = map[string]*corev1.SecretKeySelector{}, map[string]bool{}
	for _, event := range events {
		w.RegistersHooks = w.RegistersHooks || event.Hooks.Registered
		if event.Hooks.Secret != nil {
			w.HookSecrets[event.String()] = event.Hooks.Secret
		}
		if leftover := event.Leftover(); leftover != "" {
			w.Leftovers[leftover] = event.Name
		}
		for _, key := range event.Hooks.Keys {
			w.namedHooks[HookLeftover+key] = true
			if event.Hooks.Registered {
				w.Leftovers[HookLeftover+key] = event.Name
			}
		}
		w.LeavesOutside = w.LeavesOutside || event.Hooks.Removed || event.Leftover() != ""
		w.CleansUp = w.CleansUp || w.LeavesOutside || event.KeepsState
		w.subjectTokens = append(w.subjectTokens, token{at.Field(event.Type).Field(event.Name), event.Name})
		w.LowPort = w.LowPort || event.Endpoint != nil && sourcespec.Port(event.Endpoint) < 1024
	}
	if spec.Service != nil && len(spec.Service.Ports) > 0 {
		w.Service = spec.Service
		checkService(at.Field("service"), spec.Service)
		if len(validation.IsDNS1035Label(ServiceName(name))) > 0 {
			w.At("metadata.name").Invalid("does not give a valid name for the Service %s; start it with a letter, and use no dots and at most %d characters",
				ServiceName(name), validation.DNS1035LabelMaxLength-len(serviceSuffix))
		}
	}
}

func checkService(at check.At, service *eventsv1alpha1.Service) {
	CheckMetadata(at.Field("metadata"), service.Metadata)
	if _, err := netip.ParseAddr(service.ClusterIP); err != nil && service.ClusterIP != "" && service.ClusterIP != "None" {
		at.Field("clusterIP").Invalid("is %q; it must be an IP address, or None", service.ClusterIP)
	}
	for i, port := range service.Ports {
		here := at.Field("ports").Index(i)
		if len(validation.IsValidPortNum(int(port.Port))) > 0 {
			here.Field("port").Invalid("is %d; it must be 1 to 65535", port.Port)
		}
		if port.NodePort != 0 {
			here.Field("nodePort").Invalid("cannot be set, since the Service is of type ClusterIP")
		}
		if port.Name == "" && len(service.Ports) > 1 {
			here.Field("name").Invalid("is required when there are several ports")
		}
	}
}
