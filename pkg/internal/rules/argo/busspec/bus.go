package busspec

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
)

// Bus is a spec that has been read. Only one field is set, and neither counts if the findings refuse it.
type Bus struct {
	// Managed is a bus that the operator runs.
	Managed *Managed
	// External reaches one that it does not.
	External eventsv1alpha1.BusConfig
}

// Check reads the spec of the EventBus with a namespace and a name.
func Check(findings *check.Findings, namespace, name string, spec *eventsv1alpha1.EventBusSpec) (bus Bus) {
	at := findings.At("spec")
	var set []string
	for _, kind := range []struct {
		key   string
		isSet bool
	}{{"nats", spec.NATS != nil}, {"jetstream", spec.JetStream != nil}, {"kafka", spec.Kafka != nil}, {"jetstreamExotic", spec.JetStreamExotic != nil}} {
		if kind.isSet && len(set) > 0 {
			at.Field(kind.key).Warn("has no effect, since %s is set", set[0])
		} else if kind.isSet {
			set = append(set, kind.key)
		}
	}

	switch {
	case spec.NATS != nil && spec.NATS.Exotic != nil:
		at.Field("nats.exotic").Unsupported("NATS Streaming is past its end of life; use jetstreamExotic")
	case spec.NATS != nil:
		if at.Field("nats").Require("native", spec.NATS.Native != nil) {
			bus.Managed = checkNative(at.Field("nats.native"), spec.NATS.Native)
		}
	case spec.JetStream != nil:
		bus.Managed = checkJetStream(at.Field("jetstream"), spec.JetStream)
	case spec.Kafka != nil:
		bus.External.Kafka = spec.Kafka.DeepCopy()
		bus.External.Kafka.Topic = cmp.Or(spec.Kafka.Topic, namespace+"-"+name)
		checkKafka(at.Field("kafka"), spec.Kafka)
	case spec.JetStreamExotic != nil:
		bus.External.JetStream = spec.JetStreamExotic
		checkExotic(at.Field("jetstreamExotic"), spec.JetStreamExotic)
	default:
		at.Invalid("is empty; set jetstream, jetstreamExotic or kafka")
	}
	if bus.Managed != nil {
		checkManagedName(findings.At("metadata.name"), name)
	}
	return bus
}

func checkKafka(at check.At, spec *eventsv1alpha1.KafkaBus) {
	at.Require("url", len(connspec.Servers(spec.URL)) > 0)
	at.Field("partitioner").OneOf(spec.Partitioner, "hash", "random", "roundrobin", "manual")
	connspec.CheckTLS(at.Field("tls"), spec.TLS)
	connspec.CheckSASL(at.Field("sasl"), spec.SASL)
	connspec.CheckConsumerGroup(at.Field("consumerGroup"), spec.ConsumerGroup)
}

func checkExotic(at check.At, spec *eventsv1alpha1.JetStreamConfig) {
	at.Require("url", len(connspec.Servers(spec.URL)) > 0)
	connspec.CheckTLS(at.Field("tls"), spec.TLS)
	_, err := ParseStream(spec.StreamConfig)
	at.Field("streamConfig").Check(err)
}

// Address is the same for two buses that share their events, as far as their configurations can tell.
func Address(config eventsv1alpha1.BusConfig) string {
	switch {
	case config.JetStream != nil:
		return "nats " + hostsOf(config.JetStream.URL)
	case config.Kafka != nil:
		return "kafka " + hostsOf(config.Kafka.URL) + " " + config.Kafka.Topic
	}
	return ""
}

func hostsOf(servers string) string {
	hosts := connspec.Servers(strings.ToLower(servers))
	for i, server := range hosts {
		if parsed, err := url.Parse(server); err == nil && parsed.Host != "" {
			hosts[i] = parsed.Host
		}
	}
	slices.Sort(hosts)
	return strings.Join(hosts, ",")
}
