package revision

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
)

// sourceTypeAnnotation holds the type of a Secret whose copy cannot have it.
const sourceTypeAnnotation = "millrace.dev/source-type"

// Content is all that counts of a source. Its metadata does not, and is never copied.
type Content struct {
	Text   map[string]string // a ConfigMap's data
	Binary map[string][]byte // a ConfigMap's binaryData, or a Secret's data
	Type   corev1.SecretType
}

// Data returns every key's value.
func (c Content) Data() map[string][]byte {
	return settings.DataOf(&corev1.ConfigMap{Data: c.Text, BinaryData: c.Binary})
}

func (c Content) equal(other Content) bool {
	return c.Type == other.Type && maps.Equal(c.Text, other.Text) && maps.EqualFunc(c.Binary, other.Binary, bytes.Equal)
}

// only returns some of the keys. A Secret's type does not carry over, since it would demand the others.
func (c Content) only(keys []string) (part Content, missing string) {
	part = Content{Text: map[string]string{}, Binary: map[string][]byte{}}
	if c.Type != "" {
		part.Type = corev1.SecretTypeOpaque
	}
	for _, key := range keys {
		if text, exists := c.Text[key]; exists {
			part.Text[key] = text
		} else if binary, exists := c.Binary[key]; exists {
			part.Binary[key] = binary
		} else {
			return part, key
		}
	}
	return part, ""
}

func readContent(ctx context.Context, reader Reader, kind Kind, namespace, name string) (Content, metav1.Object, error) {
	if kind != Secret {
		configMap, err := reader.ConfigMap(ctx, namespace, name)
		if err != nil {
			return Content{}, nil, err
		}
		return Content{Text: configMap.Data, Binary: configMap.BinaryData}, configMap, nil
	}
	secret, err := reader.Secret(ctx, namespace, name)
	if err != nil {
		return Content{}, nil, err
	}
	secretType := cmp.Or(corev1.SecretType(secret.Annotations[sourceTypeAnnotation]), secret.Type, corev1.SecretTypeOpaque)
	return Content{Binary: secret.Data, Type: secretType}, secret, nil
}

// Snapshot is the content of the sources that exist.
type Snapshot map[Source]Content

// Sources returns the snapshot's sources in order.
func (s Snapshot) Sources() []Source { return sortedSources(s) }

func sortedSources(snapshots ...Snapshot) []Source {
	var sources []Source
	for _, snapshot := range snapshots {
		sources = slices.AppendSeq(sources, maps.Keys(snapshot))
	}
	slices.SortFunc(sources, func(a, b Source) int { return cmp.Compare(a.String(), b.String()) })
	return slices.Compact(sources)
}

// MissingError is a required source, or key, that does not exist.
type MissingError struct {
	Namespace string
	Source    Source
	// Key is set when the source exists and lacks that key.
	Key string
}

func (e *MissingError) Error() string {
	if e.Key != "" {
		return fmt.Sprintf("%s in namespace %s has no key %q; add it", e.Source, e.Namespace, e.Key)
	}
	return fmt.Sprintf("%s is required but does not exist in namespace %s; create it", e.Source, e.Namespace)
}

// LostCopyError is a copy that someone deleted or replaced.
type LostCopyError struct {
	Source Source
	Number int32
}

func (e *LostCopyError) Error() string {
	return fmt.Sprintf("the copy of %s in revision %d is gone", e.Source, e.Number)
}

// Capture reads the inputs as they are now.
func (s Series) Capture(ctx context.Context, reader Reader, inputs []Input) (Snapshot, error) {
	snapshot := Snapshot{}
	for _, input := range inputs {
		if input.Kind == Spec {
			snapshot[input.Source] = Content{Text: input.Text}
			continue
		}
		content, _, err := readContent(ctx, reader, input.Kind, s.Namespace, input.Name)
		switch {
		case err == nil && input.Keys != nil:
			var missing string
			snapshot[input.Source], missing = content.only(input.Keys)
			if missing != "" {
				return nil, &MissingError{Namespace: s.Namespace, Source: input.Source, Key: missing}
			}
		case err == nil:
			snapshot[input.Source] = content
		case !apierrors.IsNotFound(err):
			return nil, fmt.Errorf("read %s: %w", input.Source, err)
		case !input.Optional:
			return nil, &MissingError{Namespace: s.Namespace, Source: input.Source}
		}
	}
	return snapshot, nil
}

// Open reads a revision's copies.
func (s Series) Open(ctx context.Context, reader Reader, r *Revision) (Snapshot, error) {
	snapshot := Snapshot{}
	for _, source := range r.Sources {
		content, object, err := readContent(ctx, reader, source.Kind, s.Namespace, s.CopyName(source, r.Number))
		if apierrors.IsNotFound(err) || err == nil && !metav1.IsControlledBy(object, r.Marker) {
			return nil, &LostCopyError{Source: source, Number: r.Number}
		}
		if err != nil {
			return nil, fmt.Errorf("read the copy of %s in revision %d: %w", source, r.Number, err)
		}
		snapshot[source] = content
	}
	return snapshot, nil
}

// changes names each source that differs, and nothing of its content.
func changes(from, to Snapshot) []string {
	var found []string
	for _, source := range sortedSources(from, to) {
		before, existed := from[source]
		after, exists := to[source]
		switch {
		case !existed:
			found = append(found, source.String()+" has been added")
		case !exists:
			found = append(found, source.String()+" has been removed")
		case !before.equal(after):
			found = append(found, source.String()+" has changed")
		}
	}
	return found
}
