// Package channelapi interprets the fields and annotations of channels and Subscriptions, and says which are allowed.
package channelapi

import (
	"fmt"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

// ServiceName returns the name of a channel's Service, which is the first label of its address.
// It is Knative's wherever Knative's is a valid Service name.
func ServiceName(channel string) string { return names.ChildService(channel, "-kn-channel") }

// DispatcherNamespace returns the namespace of the dispatcher that serves a channel.
func DispatcherNamespace(channel metav1.Object, systemNamespace string) (string, error) {
	switch scope := channel.GetAnnotations()[messagingv1.ScopeAnnotation]; scope {
	case "", "cluster":
		if BusOf(channel) != "" {
			return channel.GetNamespace(), nil // Only that one has the bus's credentials.
		}
		return systemNamespace, nil
	case "namespace":
		return channel.GetNamespace(), nil
	default:
		return "", fmt.Errorf("annotation %s is %.40q; set it to cluster or namespace", messagingv1.ScopeAnnotation, scope)
	}
}

// IsAsync reports whether a channel acknowledges before it delivers. An unreadable value gives false, and an error.
func IsAsync(channel metav1.Object) (bool, error) {
	value, set := channel.GetAnnotations()[messagingv1.AsyncAnnotation]
	if !set {
		return false, nil
	}
	async, err := strconv.ParseBool(value)
	if err != nil {
		return false, fmt.Errorf("annotation %s is %.40q, so the channel is synchronous; set it to true or false",
			messagingv1.AsyncAnnotation, value)
	}
	return async, nil
}
