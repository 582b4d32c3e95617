package workloadcontroller

import (
	"bytes"
	"context"
	"fmt"
	"path"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/hooksecrets"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

func (k kind) hookSecretsName(owner *argo.Object) string {
	return k.Series(owner).Prefix + "hook-secrets"
}

// hookSecretsSource projects the table of hook secrets. It is optional, because there is no table until a revision is current.
func (p pods) hookSecretsSource() corev1.VolumeProjection {
	return corev1.VolumeProjection{Secret: &corev1.SecretProjection{
		LocalObjectReference: corev1.LocalObjectReference{Name: p.kind.hookSecretsName(p.owner)},
		Items:                []corev1.KeyToPath{{Key: hooksecrets.Ref.Key, Path: path.Join(hooksecrets.Ref.Name, hooksecrets.Ref.Key)}},
		Optional:             new(true),
	}}
}

// applyHookSecrets keeps the table that lets the pods of all revisions accept what the hooks send during a rotation.
func (c *workloadController) applyHookSecrets(ctx context.Context, s *state) error {
	current := s.History.Current()
	if current == nil || s.target == nil {
		return nil
	}
	required := &corev1.Secret{ObjectMeta: c.kind.identity(s.object, c.kind.hookSecretsName(s.object))}
	existing, err := c.cluster.Secrets().Read(ctx, required.Namespace, required.Name)
	switch {
	case apierrors.IsNotFound(err) && len(s.target.HookSecrets) == 0:
		return nil
	case apierrors.IsNotFound(err):
		existing = required
	case err != nil:
		return fmt.Errorf("read secret/%s: %w", required.Name, err)
	case !owned.IsOurs(existing, required):
		return &owned.ForeignError{Kind: "Secret", Namespace: required.Namespace, Name: required.Name}
	}
	values, err := c.hookSecretsOf(ctx, s, current)
	if err != nil {
		return err
	}
	stored := existing.Data[hooksecrets.Ref.Key]
	table, expiry := hooksecrets.Decode(stored).Next(values, time.Now())
	if !expiry.IsZero() {
		sweep.After(ctx, time.Until(expiry))
	}

	next := existing.DeepCopy()
	next.Data = map[string][]byte{hooksecrets.Ref.Key: table.Encode()}
	client, quiet := c.cluster.Kube.CoreV1().Secrets(next.Namespace), revision.WithoutBodyLogs(ctx)
	switch {
	case bytes.Equal(stored, next.Data[hooksecrets.Ref.Key]):
	case existing == required:
		_, err = client.Create(quiet, next, metav1.CreateOptions{})
	default:
		_, err = client.Update(quiet, next, metav1.UpdateOptions{})
	}
	// After a race the cache wakes the object again.
	if err != nil && !apierrors.IsAlreadyExists(err) && !apierrors.IsConflict(err) {
		return fmt.Errorf("write secret/%s, without which deliveries are refused during a rotation: %w", next.Name, err)
	}
	return nil
}

func (c *workloadController) hookSecretsOf(ctx context.Context, s *state, r *revision.Revision) (map[string]string, error) {
	snapshot, err := c.markers(s).Open(ctx, r)
	if err != nil {
		return nil, err
	}
	values := map[string]string{}
	for event, selector := range c.kind.Open(s.object.GetName(), snapshot).HookSecrets {
		if values[event], err = argospec.KeysOf(snapshot).Secret(selector); err != nil {
			return nil, err
		}
	}
	return values, nil
}
