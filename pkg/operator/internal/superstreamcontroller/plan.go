package superstreamcontroller

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/api/resource"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
	"github.com/millrace-dev/millrace/pkg/operator/internal/rabbitmq"
)

const (
	maxAgeAnnotation   = "millrace.dev/max-age"
	maxBytesAnnotation = "millrace.dev/max-length-bytes"
	deletionAnnotation = "millrace.dev/deletion-policy"

	// maxNameBytes is AMQP's limit.
	maxNameBytes = 255
)

var (
	agePattern = regexp.MustCompile(`^[1-9][0-9]{0,8}[YMDhms]$`)
	// sizePattern is the part of the syntax of a quantity that is whole and fits 63 bits.
	sizePattern = regexp.MustCompile(`^([0-9]{1,18}|[0-9]{1,6}([kMGT]|[KMGT]i))$`)
)

// plan is what a SuperStream asks for.
type plan struct {
	findings    *check.Findings
	layout      rabbitmq.Layout
	retention   rabbitmq.Retention
	deletesData bool
}

// planFor repeats the schema's checks, since the CRD may be someone else's.
func planFor(stream *superStream) plan {
	p := plan{findings: &check.Findings{}, layout: rabbitmq.Layout{Vhost: rabbitmq.VhostOrDefault(stream.Spec.Vhost), Name: stream.Name}}
	spec := p.findings.At("spec")
	if spec.Require("name", stream.Spec.Name != "") && stream.Spec.Name != stream.Name {
		spec.Field("name").Warn("%.100q has no effect; the broker's names come from metadata.name", stream.Spec.Name)
	}
	if vhost := p.layout.Vhost; vhost == "." || vhost == ".." || len(vhost) > maxNameBytes {
		spec.Field("vhost").Invalid("must have at most %d bytes, and be neither . nor .., which no URL can name", maxNameBytes)
	}
	if ref := stream.Spec.RabbitmqClusterReference; (ref.Name == "") == (ref.ConnectionSecret == nil) {
		spec.Field("rabbitmqClusterReference").Invalid("set exactly one of name and connectionSecret")
	}
	p.layout.Keys = keysOf(spec, stream)
	if p.findings.Err() == nil {
		checkOnlyGrows(spec, stream.Status.Partitions, p.layout.Partitions())
	}
	p.readAnnotations(stream.Annotations)
	return p
}

func keysOf(spec check.At, stream *superStream) []string {
	count, keys := stream.Spec.PartitionCount(), stream.Spec.Keys()
	switch {
	case count < 1 || count > rabbitmqv1alpha1.MaxPartitions:
		spec.Field("partitions").Invalid("is %d; it must be from 1 to %d", count, rabbitmqv1alpha1.MaxPartitions)
		return nil
	case len(stream.Spec.RoutingKeys) > 0 && len(stream.Spec.RoutingKeys) != count:
		spec.Field("routingKeys").Invalid("has %d keys; it must have one for each of the %d partitions", len(stream.Spec.RoutingKeys), count)
		return nil
	}
	for i, key := range keys {
		switch at := spec.Field("routingKeys").Index(i); {
		case len(stream.Name)+1+len(key) > maxNameBytes:
			at.Invalid("makes a stream's name longer than %d bytes; shorten it or metadata.name", maxNameBytes)
		case strings.ContainsFunc(key, unicode.IsControl):
			at.Invalid("must not have control characters")
		case slices.Contains(keys[:i], key):
			at.Invalid("repeats %q; each key must be different", key)
		}
	}
	return keys
}

func checkOnlyGrows(spec check.At, had, wanted []string) {
	if len(wanted) < len(had) {
		spec.Field("partitions").Invalid("is %d, but the stream has %d; it may only grow", len(wanted), len(had))
		return
	}
	for i, name := range had {
		if wanted[i] != name {
			spec.Field("routingKeys").Index(i).Invalid("would replace partition %q; keys can only be appended", name)
			return
		}
	}
}

func (p *plan) readAnnotations(annotations map[string]string) {
	at := p.findings.At("metadata.annotations")
	at.Field(deletionAnnotation).OneOf(annotations[deletionAnnotation], "Retain", "Delete")
	p.deletesData = annotations[deletionAnnotation] == "Delete"

	if age, isSet := annotations[maxAgeAnnotation]; isSet {
		if p.retention.MaxAge = age; !agePattern.MatchString(age) {
			at.Field(maxAgeAnnotation).Invalid("is %.40q; it must be a number and one of the units Y, M, D, h, m and s, such as 7D", age)
		}
	}
	if size, isSet := annotations[maxBytesAnnotation]; isSet {
		if sizePattern.MatchString(size) {
			quantity := resource.MustParse(size)
			p.retention.MaxBytes = quantity.Value()
		}
		if p.retention.MaxBytes < 1 {
			at.Field(maxBytesAnnotation).Invalid("is %.40q; it must be a whole number of bytes, such as 20000000000, 20G or 20Gi", size)
		}
	}
}
