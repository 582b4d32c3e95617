// Package triggerspec has the rules of each kind of trigger, for the operator and the pods alike. It imports no broker's client.
package triggerspec

import (
	"k8s.io/apimachinery/pkg/runtime"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

// allKinds has a line for each kind in the API. Of those that a template has set, the first runs.
func allKinds(t *eventsv1alpha1.TriggerTemplate) []Kind {
	return []Kind{
		serve("k8s", t.K8s, describeK8s, checkK8s),
		serve("argoWorkflow", t.ArgoWorkflow, describeWorkflow, checkWorkflow),
		serve("http", t.HTTP, describeHTTP, checkHTTP),
		unserved("awsLambda", t.AWSLambda),
		unserved("azureEventHubs", t.AzureEventHubs),
		unserved("azureServiceBus", t.AzureServiceBus),
		serve("kafka", t.Kafka, describeKafka, checkKafka),
		unserved("pulsar", t.Pulsar),
		serve("nats", t.NATS, describeNATS, checkNATS),
		serve("slack", t.Slack, describeSlack, checkSlack),
		unserved("openWhisk", t.OpenWhisk),
		unserved("custom", t.Custom),
		serve("log", t.Log, describeLog, checkLog),
		serve("email", t.Email, describeEmail, checkEmail),
	}
}

// Kind is a kind's block in one template, as far as code that knows no kind needs it. It points into the template.
type Kind struct {
	// Key is the block's key, such as "http".
	Key             string
	isSet, isServed bool
	check           func(check.At, writtenLater)

	// A kind's describe function fills in those of the rest that it has.

	// Parameters, Payload and Headers are the lists parameters, payload and dynamicHeaders.
	Parameters, Payload, Headers *[]eventsv1alpha1.Parameter
	// TakesAnyBody means that an entry of Payload without a dest is the whole body.
	TakesAnyBody bool
	// EditsObject means that the action is on a Kubernetes object from Source. Parameters write to that, not to the block.
	EditsObject bool
	Source      *eventsv1alpha1.ObjectSource
	// The action goes to an HTTP URL, to a list of Servers that are each a URL or a host and port, or to a Host and Port.
	URL, Servers, Host *string
	Port               *int32
	// connection is set for a kind whose block names the server that its credentials go to. Such a kind has Parameters.
	connection func() connection
	// hasStatus means that policy.status applies.
	hasStatus bool
	// checkFiring takes the place of check once the parameters have been applied.
	checkFiring func(check.At)
}

func serve[Block any](key string, block *Block, describe func(*Block) Kind, checkBlock func(check.At, *Block, writtenLater)) (kind Kind) {
	if block != nil {
		kind = describe(block)
		kind.check = func(at check.At, later writtenLater) { checkBlock(at, block, later) }
	}
	kind.Key, kind.isSet, kind.isServed = key, block != nil, true
	return kind
}

func unserved(key string, block *runtime.RawExtension) Kind {
	return Kind{Key: key, isSet: block != nil}
}

// KindOf returns the kind that a template stands for. Its Key is "" if there is none.
func KindOf(t *eventsv1alpha1.TriggerTemplate) Kind {
	if t != nil {
		for _, kind := range allKinds(t) {
			if kind.isSet {
				return kind
			}
		}
	}
	return Kind{}
}

// Keys returns those of the kinds that a template has set, starting with the one that runs.
func Keys(t *eventsv1alpha1.TriggerTemplate) []string {
	return keysWhere(t, func(kind Kind) bool { return kind.isSet })
}

// Served returns the keys of the kinds that can run.
func Served() []string {
	return keysWhere(&eventsv1alpha1.TriggerTemplate{}, func(kind Kind) bool { return kind.isServed })
}

func keysWhere(t *eventsv1alpha1.TriggerTemplate, holds func(Kind) bool) (keys []string) {
	for _, kind := range allKinds(t) {
		if holds(kind) {
			keys = append(keys, kind.Key)
		}
	}
	return keys
}
