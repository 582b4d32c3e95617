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
