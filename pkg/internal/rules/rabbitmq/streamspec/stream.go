// Package streamspec checks what can be known of a SuperStream and of its consumers without a broker.
package streamspec

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// maxNameBytes is AMQP's limit.
const maxNameBytes = 255

var (
	agePattern = regexp.MustCompile(`^[1-9][0-9]{0,8}[YMDhms]$`)
	// sizePattern is the part of the syntax of a quantity that is whole and fits 63 bits.
	sizePattern = regexp.MustCompile(`^([0-9]{1,18}|[0-9]{1,6}([kMGT]|[KMGT]i))$`)
)

// Check returns a stream's routing keys. It repeats the schema's checks, since the CRD may be someone else's.
func Check(findings *check.Findings, stream *rabbitmqv1alpha1.SuperStream) []string {
	spec := findings.At("spec")
	if spec.Require("name", stream.Spec.Name != "") && stream.Spec.Name != stream.Name {
		spec.Field("name").Warn("%.100q has no effect; the broker's names come from metadata.name", stream.Spec.Name)
	}
	if vhost := stream.Spec.Vhost; vhost == "." || vhost == ".." || len(vhost) > maxNameBytes {
		spec.Field("vhost").Invalid("must have at most %d bytes, and be neither . nor .., which no URL can name", maxNameBytes)
	}
	if ref := stream.Spec.RabbitmqClusterReference; (ref.Name == "") == (ref.ConnectionSecret == nil) {
		spec.Field("rabbitmqClusterReference").Invalid("set exactly one of name and connectionSecret")
	}
	return keysOf(spec, stream)
}

func keysOf(spec check.At, stream *rabbitmqv1alpha1.SuperStream) []string {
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

// Options is what a stream's annotations ask for. A zero limit is none.
type Options struct {
	MaxAge      string
	MaxBytes    int64
	DeletesData bool
}

// OptionsOf reads the annotations.
func OptionsOf(findings *check.Findings, stream metav1.Object) (options Options) {
	at, annotations := findings.At("metadata.annotations"), stream.GetAnnotations()
	at.Field(kinds.DeletionAnnotation).OneOf(annotations[kinds.DeletionAnnotation], "Retain", "Delete")
	options.DeletesData = annotations[kinds.DeletionAnnotation] == "Delete"

	if age, isSet := annotations[kinds.MaxAgeAnnotation]; isSet {
		options.MaxAge = age
		if !agePattern.MatchString(age) {
			at.Field(kinds.MaxAgeAnnotation).Invalid("is %.40q; it must be a number and one of the units Y, M, D, h, m and s, such as 7D", age)
		}
	}
	if size, isSet := annotations[kinds.MaxBytesAnnotation]; isSet {
		if sizePattern.MatchString(size) {
			quantity := resource.MustParse(size)
			options.MaxBytes = quantity.Value()
		}
		if options.MaxBytes < 1 {
			at.Field(kinds.MaxBytesAnnotation).Invalid("is %.40q; it must be a whole number of bytes, such as 20000000000, 20G or 20Gi, "+
				"with at most 6 digits before a unit, and no unit above Ti", size)
		}
	}
	return options
}

// WantsAddress reports whether a stream should have an address, which is the default. An unreadable value gives false, and an error.
func WantsAddress(stream metav1.Object) (bool, error) {
	setting, isSet := stream.GetAnnotations()[kinds.AddressableAnnotation]
	if isSet && setting != "true" && setting != "false" {
		return false, fmt.Errorf(`the annotation %s is %.40q; it must be "true" or "false"`, kinds.AddressableAnnotation, setting)
	}
	return setting != "false", nil
}
