package revision

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// DefaultLimit is how many revisions are kept unless the administrator says otherwise.
const DefaultLimit = 5

// Use is how much of a revision some pod needs.
type Use int

// The uses, from least to most.
const (
	Unused Use = iota
	// ConfigMapsUsed is all that a pod in another namespace can claim, so no tenant keeps a revoked Secret alive.
	ConfigMapsUsed
	AllUsed
)

// Prune keeps the newest limit revisions, the wanted and the current one, and what is in use. Call it after a
// Sync that succeeded, when any unfinished revision is an abandoned one. Garbage collection takes the copies.
func (k Keeper) Prune(ctx context.Context, limit int, uses map[int32]Use) error {
	history, err := k.Cache.History(ctx, k.Series)
	if err != nil {
		return err
	}
	var errs []error
	for _, r := range history.partial {
		errs = append(errs, k.deleteMarker(ctx, r))
	}
	wanted, current := history.Wanted(), history.Current()
	for _, r := range history.Revisions[:max(0, len(history.Revisions)-limit)] {
		switch {
		case r == wanted || r == current:
		case uses[r.Number] == Unused:
			errs = append(errs, k.deleteMarker(ctx, r))
		case uses[r.Number] == ConfigMapsUsed:
			errs = append(errs, k.deleteSecrets(ctx, r))
		}
	}
	return errors.Join(errs...)
}

func (k Keeper) deleteMarker(ctx context.Context, r *Revision) error {
	if r.Marker.DeletionTimestamp != nil {
		return nil
	}
	// The version spares a marker that was completed or pinned since the cache saw it.
	return pruneError(r, k.Client.ConfigMaps(k.Series.Namespace).Delete(ctx, r.Marker.Name, metav1.DeleteOptions{
		Preconditions: &metav1.Preconditions{UID: &r.Marker.UID, ResourceVersion: &r.Marker.ResourceVersion},
	}))
}

func (k Keeper) deleteSecrets(ctx context.Context, r *Revision) error {
	var errs []error
	for _, source := range r.Sources {
		if source.Kind != Secret {
			continue
		}
		secret, err := k.Cache.Secret(ctx, k.Series.Namespace, k.Series.CopyName(source, r.Number))
		if err == nil && metav1.IsControlledBy(secret, r.Marker) {
			err = k.Client.Secrets(secret.Namespace).Delete(WithoutBodyLogs(ctx), secret.Name, *metav1.NewPreconditionDeleteOptions(string(secret.UID)))
		}
		errs = append(errs, pruneError(r, err))
	}
	return errors.Join(errs...)
}

func pruneError(r *Revision, err error) error {
	if err == nil || apierrors.IsNotFound(err) || apierrors.IsConflict(err) {
		return nil
	}
	return fmt.Errorf("prune revision %d: %w", r.Number, err)
}
