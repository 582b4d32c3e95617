package eventbuscontroller

import (
	"context"
	"errors"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
)

// securityConstraints is there on OpenShift, which assigns each namespace its own fsGroup and refuses any other.
const securityConstraints = "securitycontextconstraints.security.openshift.io"

func (c *busController) manageServers(ctx context.Context, p parts, st storage, s *state) error {
	// Servers that start without their keys, or with someone else's, help nobody.
	if err := c.manageCredentials(ctx, p); err != nil {
		return s.recordFailure(reasons.JetStreamAuthSecretsFailed, err)
	}
	config := p.serverConfig()
	if err := c.writeConfig(ctx, p, map[string]string{busspec.ServerKey: string(config)}); err != nil {
		return s.recordFailure(reasons.JetStreamConfigMapFailed, err)
	}
	s.digest = podstatus.Digest(config)

	_, _, serviceErr := c.services.Apply(ctx, p.service())
	serviceErr = s.recordFailure(reasons.JetStreamServiceFailed, serviceErr)
	if serviceErr == nil {
		s.config = p.clientConfig()
	}
	setErr := c.manageStatefulSet(ctx, p, st, s)
	// The budget keeps a drain from taking the quorum. For one server it would only block the drain.
	budgetErr := c.budgets.ApplyIf(ctx, p.Servers > 1, p.budget())
	return errors.Join(serviceErr, setErr, s.recordFailure(reasons.JetStreamBudgetFailed, budgetErr))
}

// writeConfig stores data and the list of awaited readers in the servers' ConfigMap. Other keys stay: Argo's own is for
// those of its pods that have yet to be replaced.
func (c *busController) writeConfig(ctx context.Context, p parts, data map[string]string) error {
	_, err := c.configMaps.Edit(ctx, &corev1.ConfigMap{ObjectMeta: *p.identity(configSuffix)}, func(m *corev1.ConfigMap) error {
		m.Data = labels.Merge(m.Data, data)
		m.Data[busspec.AwaitedKey] = c.awaited(ctx, p.owner)
		return nil
	})
	return err
}

// manageStatefulSet applies the StatefulSet, and manages the servers' volumes.
func (c *busController) manageStatefulSet(ctx context.Context, p parts, st storage, s *state) error {
	_, p.onOpenShift = c.cluster.CRDs().Get(ctx, "", securityConstraints)
	p.claim = st.wantedClaim(p)
	if st.hasOutdatedTemplate(p) {
		return s.recordFailure(reasons.JetStreamStatefulSetFailed, c.deleteSet(ctx, st.set, metav1.DeletePropagationBackground))
	}
	claimsErr := c.manageClaims(ctx, p, &st, s)
	m := c.readMove(ctx, p, st)
	if st.set == nil || st.set.DeletionTimestamp == nil {
		set, err := c.applyStatefulSet(ctx, m)
		if err != nil {
			return errors.Join(claimsErr, s.recordFailure(reasons.JetStreamStatefulSetFailed, err))
		}
		s.statefulSet, m.set = set, set
	}
	return errors.Join(claimsErr, c.manageMove(ctx, m, s))
}

// applyStatefulSet updates the StatefulSet that was read, or creates one. So it does not bring back on emptyDir one
// that the move has just deleted.
func (c *busController) applyStatefulSet(ctx context.Context, m move) (*appsv1.StatefulSet, error) {
	if m.set != nil {
		return c.statefulSets.Update(ctx, m.set, m.statefulSet())
	}
	set, _, err := c.statefulSets.Apply(ctx, m.statefulSet())
	return set, err
}
