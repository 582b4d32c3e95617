package sourcespec

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
	"github.com/millrace-dev/millrace/pkg/internal/connspec"
)

const maxEvents = 5000

// Check checks the sources of a spec.
func Check(at check.At, spec *eventsv1alpha1.EventSourceSpec) {
	events, unserved := Events(spec), checkUnserved(at, spec)
	switch {
	case len(events) == 0 && !unserved:
		at.Invalid("has no source; add one, such as webhook or calendar")
	case len(events) > maxEvents:
		at.Invalid("has %d events; split it into EventSources of at most %d", len(events), maxEvents)
		return
	}
	typeOf := map[string]string{}
	for _, event := range events {
		here := at.Field(event.Type).Field(event.Name)
		if other, taken := typeOf[event.Name]; taken {
			here.Invalid("%s has an event of the same name; rename one", other)
		}
		typeOf[event.Name] = event.Type
		if !event.http && !IsElected(spec) {
			here.Invalid("runs in one pod at a time, while webhook, github and gitlab run in all; move it to an EventSource of its own")
		}
		if _, err := connspec.Backoff(event.Backoff); err != nil {
			here.Field("connectionBackoff").Check(err)
		}
		checkFilter(here.Field("filter"), event.Filter)
		event.check(here)
	}
	checkRoutes(at, events)
}

func checkUnserved(at check.At, spec *eventsv1alpha1.EventSourceSpec) (found bool) {
	unserved := map[string]*runtime.RawExtension{
		"azureEventsHub": spec.AzureEventsHub, "azureQueueStorage": spec.AzureQueueStorage, "azureServiceBus": spec.AzureServiceBus,
		"bitbucket": spec.Bitbucket, "bitbucketserver": spec.BitbucketServer, "emitter": spec.Emitter, "generic": spec.Generic,
		"gerrit": spec.Gerrit, "hdfs": spec.HDFS, "minio": spec.Minio, "mns": spec.MNS, "nsq": spec.NSQ, "pubSub": spec.PubSub,
		"pulsar": spec.Pulsar, "sftp": spec.SFTP, "slack": spec.Slack, "sns": spec.SNS, "sqs": spec.SQS,
		"storageGrid": spec.StorageGrid, "stripe": spec.Stripe,
	}
	for _, sourceType := range slices.Sorted(maps.Keys(unserved)) {
		if sources := unserved[sourceType]; sources != nil && string(sources.Raw) != "{}" {
			at.Field(sourceType).Unsupported("this version has no source of that type")
			found = true
		}
	}
	return found
}
