package routes

import (
	"net/url"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

// AtFixedURL returns the object that a URL names, if its host is one of Knative's fixed ones.
func AtFixedURL(address *url.URL) (key Key, ok bool) {
	service, namespace, _, isService := names.SplitServiceHost(address.Hostname())
	if _, isFixed := FixedHostKind(service); !isFixed || !isService || namespace != names.KnativeNamespace {
		return Key{}, false
	}
	return AtFixedHost(service, address.Path)
}

// IsAt reports whether a URL is an address of a Broker, a JobSink or a KafkaSink: its Service, a fixed host, or a dispatcher's path.
func (k Key) IsAt(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil {
		return false
	}
	if key, isFixed := AtFixedURL(parsed); isFixed {
		return key == k
	}
	service, namespace, _, isService := names.SplitServiceHost(parsed.Hostname())
	return parsed.Path == k.Path() || isService && namespace == k.Namespace && service == k.ObjectName()
}
