package routes

import (
	"strings"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

// FixedHostPort is where the cluster's dispatcher answers for Knative's fixed hosts, such as broker-ingress.knative-eventing.
const FixedHostPort = 8081

// FixedHostKind returns the kind whose objects a Service of Knative's namespace takes events for.
func FixedHostKind(service string) (kind Kind, isFixed bool) {
	switch service {
	case names.KnativeBrokerHost, names.KnativeKafkaBrokerHost:
		return BrokerKind, true
	case names.KnativeJobSinkHost:
		return JobSinkKind, true
	case names.KnativeKafkaSinkHost:
		return KafkaSinkKind, true
	}
	return "", false
}

// AtFixedHost returns the key that /<namespace>/<name> stands for at a host, which may have a port. The kind is
// BrokerKind unless the host's first label names another.
func AtFixedHost(host, urlPath string) (key Key, ok bool) {
	service, _, _ := strings.Cut(host, ".")
	service, _, _ = strings.Cut(service, ":")
	if key.Kind, ok = FixedHostKind(strings.ToLower(service)); !ok {
		key.Kind = BrokerKind
	}
	key.Namespace, key.Name, _ = strings.Cut(strings.Trim(urlPath, "/"), "/")
	return key, key.Name != "" && !strings.Contains(key.Name, "/")
}
