package owned

import (
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// EndpointSlices edits EndpointSlices.
func EndpointSlices(client kubernetes.Interface, cache *watch.Cache[*discoveryv1.EndpointSlice]) Editor[*discoveryv1.EndpointSlice] {
	return newKind("EndpointSlice", cache, client.DiscoveryV1().EndpointSlices, nil)
}
