// Package partitioning reads the annotations that say how the events of a Subscription or a Sensor are ordered and divided.
package partitioning

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// plainPath matches a path without queries and modifiers, whose cost has no bound.
var plainPath = regexp.MustCompile(`^(\\.|[^\\.@#|*?!{[$\s])+(\.(\\.|[^\\.@#|*?!{[\s])+)*$`)

// KeyOf returns the path of the key in an event's data, or "".
func KeyOf(object metav1.Object) (string, error) {
	path, set := object.GetAnnotations()[kinds.PartitionKeyAnnotation]
	path = strings.TrimSpace(path)
	if set && (len(path) > 256 || !plainPath.MatchString(path)) {
		return "", fmt.Errorf("annotation %s is %.40q; set it to names and indexes joined by dots, such as body.customer.id, of at most 256 characters",
			kinds.PartitionKeyAnnotation, path)
	}
	return path, nil
}

// CountOf returns the number of partitions of each of an object's readers. It is 1 without the annotation, and with an error.
func CountOf(object metav1.Object) (int, error) {
	text, set := object.GetAnnotations()[kinds.PartitionsAnnotation]
	if !set {
		return 1, nil
	}
	count, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || count < 1 || count > podstatus.MaxPartitions {
		return 1, fmt.Errorf("annotation %s is %.40q; set it to a whole number from 1 to %d", kinds.PartitionsAnnotation, text, podstatus.MaxPartitions)
	}
	return count, nil
}

// Check returns what is wrong with either annotation.
func Check(object metav1.Object) error {
	_, keyErr := KeyOf(object)
	_, countErr := CountOf(object)
	return cmp.Or(keyErr, countErr)
}
