// Package revision keeps numbered, immutable snapshots of ConfigMaps and Secrets.
//
// Revision n is a marker, the ConfigMap revision-status-<n>, and a copy <name>-<n> of each source,
// which the marker owns. It exists once the marker is annotated as ready, which is the last write.
// Everything else that is known about a revision is an annotation on its marker.
package revision

import (
	"crypto/sha256"
	"fmt"
	"path"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

const (
	seriesLabel = "operator.openshift.io/controller-instance-name"
	markerLabel = "millrace.dev/revision-marker"
	// MarkerSelector selects the markers of every series.
	MarkerSelector = names.ManagedSelector + "," + markerLabel + "=true"
)

// Series is the revisions of one owner.
type Series struct {
	Namespace string
	// ID tells the series from the others in its namespace. It is a label value.
	ID string
	// Prefix starts the name of each of its objects.
	Prefix string
	// Owner, if set, takes the series with it when it is deleted.
	Owner *metav1.OwnerReference
}

// SeriesOf returns the series of a namespaced owner. The prefix ends in a hash of the owner's UID, so
// neither names that run into each other nor an owner that was deleted and made again can mix two series.
func SeriesOf(namespace string, owner metav1.OwnerReference) Series {
	const longestName = 30
	name := strings.ReplaceAll(owner.Name[:min(len(owner.Name), longestName)], ".", "-")
	sum := sha256.Sum256([]byte(owner.UID))
	id := fmt.Sprintf("%s-%x", name, sum[:5])
	return Series{Namespace: namespace, ID: id, Prefix: id + "-", Owner: &owner}
}

// MarkerName returns the name of a revision's marker.
func (s Series) MarkerName(number int32) string {
	return fmt.Sprintf("%srevision-status-%d", s.Prefix, number)
}

// CopyName returns the name of a source's copy in a revision.
func (s Series) CopyName(source Source, number int32) string {
	if source.Kind == Spec {
		// No other name ends in a dot and a number.
		return fmt.Sprintf("%sspec.%d", s.Prefix, number)
	}
	name := fmt.Sprintf("%s%s-%d", s.Prefix, source.Name, number)
	if len(name) > validation.DNS1123SubdomainMaxLength {
		name = fmt.Sprintf("%s%x-%d", s.Prefix, sha256.Sum256([]byte(source.Name)), number)
	}
	return name
}

func (s Series) labels() map[string]string {
	return map[string]string{names.ManagedByLabel: names.ManagedByValue, seriesLabel: s.ID}
}

func (s Series) contains(object metav1.Object) bool {
	return names.IsManaged(object.GetLabels()) && object.GetLabels()[seriesLabel] == s.ID
}

// SeriesID returns the ID of the series that an object says it is part of.
func SeriesID(object metav1.Object) string { return object.GetLabels()[seriesLabel] }

func isMarker(object metav1.Object) bool { return object.GetLabels()[markerLabel] == "true" }

// Kind is the kind of a source, as kubectl writes it.
type Kind string

// The kinds of sources.
const (
	ConfigMap Kind = "configmap"
	Secret    Kind = "secret"
	// Spec is the owner's own spec. It has no name, and its copy is a ConfigMap.
	Spec Kind = "spec"
)

// Source is an object in the series' namespace.
type Source struct {
	Kind Kind
	Name string
}

func (s Source) String() string { return path.Join(string(s.Kind), s.Name) }

// Input is a source that revisions are made from.
type Input struct {
	Source
	Optional bool
	// Keys, if set, are all that counts of the source, and must exist.
	Keys []string
	// Text is the content of a Spec.
	Text map[string]string
}
