// Package channelapi interprets the fields and annotations of channels and Subscriptions, and says which are allowed.
package channelapi

import (
	"crypto/md5" //nolint:gosec // Knative's addresses are made with it; nothing secret is hashed.
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
)

const longestLabel = 63

// ServiceName returns the name of a channel's Service, which is the first label of its address.
// It is Knative's wherever Knative's is a valid Service name.
func ServiceName(channel string) string { return ServiceNameWith(channel, "-kn-channel") }

// ServiceNameWith returns an object's name and a suffix of at most 28 characters, hashed if that is no Service name.
func ServiceNameWith(name, suffix string) string {
	label := strings.ReplaceAll(name, ".", "-")
	if label == "" || label[0] < 'a' {
		label = "ch-" + label
	}
	if label == name && len(name)+len(suffix) <= longestLabel {
		return name + suffix
	}
	sum := md5.Sum([]byte(name)) //nolint:gosec // See the import.
	tail := hex.EncodeToString(sum[:]) + suffix
	return label[:min(len(label), longestLabel-len(tail))] + tail
}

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
