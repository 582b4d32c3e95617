package revision

import (
	"context"
	"fmt"
	"maps"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// create writes the content that was compared, under the first number from the given one on that is free.
func (k Keeper) create(ctx context.Context, number int32, change Change) (int32, error) {
	marker, err := k.beginMarker(ctx, number, change)
	for err == nil && marker == nil {
		number++
		marker, err = k.beginMarker(ctx, number, change)
	}
	k.Events.Eventf("RevisionTriggered", "New revision %d triggered by: %s", number, change.Reason)
	if err != nil {
		return number, err
	}
	for _, source := range change.snapshot.Sources() {
		if err := k.writeCopy(ctx, marker, source, k.Series.CopyName(source, number), change.snapshot[source]); err != nil {
			return number, fmt.Errorf("copy %s: %w", source, err)
		}
	}
	metav1.SetMetaDataAnnotation(&marker.ObjectMeta, readyAnnotation, "true")
	_, err = k.Client.ConfigMaps(marker.Namespace).Update(ctx, marker, metav1.UpdateOptions{})
	return number, err
}

// beginMarker creates an unfinished marker or takes one up. It returns nil when something else has the name.
func (k Keeper) beginMarker(ctx context.Context, number int32, change Change) (*corev1.ConfigMap, error) {
	var sources strings.Builder
	for _, source := range change.snapshot.Sources() {
		sources.WriteString(source.String() + "\n")
	}
	wanted := &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:   k.Series.Namespace,
			Name:        k.Series.MarkerName(number),
			Labels:      k.Series.labels(),
			Annotations: map[string]string{readyAnnotation: "false"},
		},
		Data: map[string]string{numberKey: strconv.Itoa(int(number)), reasonKey: change.Reason, sourcesKey: sources.String()},
	}
	wanted.Labels[markerLabel] = "true"
	if change.replaces > 0 {
		wanted.Data[replacesKey] = strconv.Itoa(int(change.replaces))
	}
	if k.Series.Owner != nil {
		wanted.OwnerReferences = []metav1.OwnerReference{*k.Series.Owner}
	}

	client := k.Client.ConfigMaps(wanted.Namespace)
	existing, err := client.Get(ctx, wanted.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return client.Create(ctx, wanted, metav1.CreateOptions{})
	}
	if err != nil {
		return nil, err
	}
	if r, ours := k.Series.parseMarker(existing); !ours || r.complete || existing.DeletionTimestamp != nil {
		return nil, nil //nolint:nilnil // See above.
	}
	if maps.Equal(existing.Data, wanted.Data) {
		return existing, nil
	}
	existing.Data = wanted.Data
	return client.Update(ctx, existing, metav1.UpdateOptions{})
}

func (k Keeper) writeCopy(ctx context.Context, marker *corev1.ConfigMap, source Source, name string, content Content) error {
	ctx = WithoutBodyLogs(ctx)
	err := k.createCopy(ctx, marker, source.Kind, name, content)
	if !apierrors.IsAlreadyExists(err) {
		return err
	}

	found, object, err := readContent(ctx, Live{k.Client}, source.Kind, marker.Namespace, name)
	switch {
	case err != nil:
		return err
	case !k.Series.contains(object) || isMarker(object):
		return fmt.Errorf("%s/%s exists and belongs to someone else; rename or delete it", source.Kind, name)
	case metav1.IsControlledBy(object, marker) && found.equal(content):
		return nil
	}

	// It is left from an unfinished try with other content, and being immutable has to go.
	remove := k.Client.ConfigMaps(marker.Namespace).Delete
	if source.Kind == Secret {
		remove = k.Client.Secrets(marker.Namespace).Delete
	}
	if err := remove(ctx, name, *metav1.NewPreconditionDeleteOptions(string(object.GetUID()))); err != nil {
		return err
	}
	return k.createCopy(ctx, marker, source.Kind, name, content)
}

func (k Keeper) createCopy(ctx context.Context, marker *corev1.ConfigMap, kind Kind, name string, content Content) error {
	meta := metav1.ObjectMeta{
		Namespace: marker.Namespace,
		Name:      name,
		Labels:    k.Series.labels(),
		OwnerReferences: []metav1.OwnerReference{
			{APIVersion: "v1", Kind: "ConfigMap", Name: marker.Name, UID: marker.UID, Controller: new(true)},
		},
	}
	if kind != Secret {
		configMap := &corev1.ConfigMap{ObjectMeta: meta, Immutable: new(true), Data: content.Text, BinaryData: content.Binary}
		_, err := k.Client.ConfigMaps(meta.Namespace).Create(ctx, configMap, metav1.CreateOptions{})
		return err
	}

	secret := &corev1.Secret{ObjectMeta: meta, Immutable: new(true), Data: content.Binary, Type: content.Type}
	if content.Type == corev1.SecretTypeServiceAccountToken {
		// Kubernetes would refuse that type without its annotations, and fill it with a new token.
		secret.Type = corev1.SecretTypeOpaque
		secret.Annotations = map[string]string{sourceTypeAnnotation: string(content.Type)}
	}
	_, err := k.Client.Secrets(meta.Namespace).Create(ctx, secret, metav1.CreateOptions{})
	return err
}
