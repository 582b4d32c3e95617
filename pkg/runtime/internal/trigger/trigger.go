// Package trigger is what every kind of trigger has in common. Each kind is a package below it.
package trigger

import (
	"context"

	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
)

// Env is what a kind's constructor gets. The constructor contacts nothing.
type Env struct {
	// Namespace and Sensor name the Sensor, and Name the trigger.
	Namespace, Sensor, Name string
	// Policy may be nil.
	Policy *eventsv1alpha1.Policy
	// Guard has passed each attempt, and is for servers that one is sent on to. It may be nil.
	Guard *triggerspec.Guard
	Keys  keys.Reader
	// Kube reaches the API server as the pod's account.
	Kube func() (*rest.Config, error)
	// Log has the names of the Sensor and the trigger, and the spec's loggingFields.
	Log klog.Logger
}

// Action does what a trigger is for. It is safe for concurrent use.
type Action interface {
	// Run makes one attempt, which includes the policy. It returns nil once the target has confirmed it, and ends in bounded time.
	// Its error is shown in status, and holds no credential and no payload. One about the event is marked with Rejected.
	Run(ctx context.Context, attempt *Attempt) error
	// Close ends its connections.
	Close()
}

// Attempt is one try at a firing.
type Attempt struct {
	firing.Resolved
	*Firing
}

// Firing is the same value in all of a firing's attempts, which run one after the other.
type Firing struct {
	Events firing.Events
	// Key is 32 hex digits. It is the same when the bus hands the events over again, also to another pod, and differs for any other firing.
	Key string
	// Done is for an action to note the parts that a later attempt need not repeat. It starts as nil.
	Done map[string]bool
	// ObjectName is that of the Kubernetes object that an earlier attempt may have created.
	ObjectName string
}
