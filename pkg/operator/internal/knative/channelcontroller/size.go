package channelcontroller

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/dispatchersize"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

// ownSize is the revision of a namespace's size that its dispatcher is to have.
type ownSize struct {
	dispatchersize.Size

	markers operand.Markers
	// target is nil when the namespace has set nothing that can be used.
	target *revision.Revision
}

// syncSize makes a revision of each change of a namespace's size, and returns the one to run. That is also good after
// a revision.CreationError. The revisions belong to the dispatcher's ServiceAccount, and so go with the dispatcher.
func (c *channelController) syncSize(ctx context.Context, d operand.Dispatcher, events revision.Events) (size ownSize, err error) {
	series := dispatchersize.Series(d.Namespace)
	series.Owner = &metav1.OwnerReference{APIVersion: "v1", Kind: "ServiceAccount", Name: names.Dispatcher, UID: d.Account}
	history := c.cluster.History(ctx, series)
	if _, isSet := c.cluster.ConfigMaps().Get(ctx, d.Namespace, dispatchersize.Source.Name); !isSet && history.Latest() == nil {
		return size, nil
	}
	keeper := revision.Keeper{Series: series, Client: c.cluster.Kube.CoreV1(), Cache: c.cluster.Revisions(), Events: events}
	latest, syncErr := keeper.Sync(ctx, dispatchersize.Inputs, 0)
	if latest > history.LatestNumber() {
		// Waiting for the cache would start a new dispatcher at one size, only to replace its pods.
		if history, err = (revision.Live{Client: keeper.Client}).History(ctx, series); err != nil {
			return size, err
		}
	} else if syncErr == nil {
		syncErr = keeper.Prune(ctx, int(ptr.Deref(d.Spec.RevisionHistoryLimit, revision.DefaultLimit)), nil)
	}
	size.markers = operand.Markers{Cluster: c.cluster, History: history, Events: events}
	for _, r := range []*revision.Revision{history.Wanted(), history.Current()} {
		if r == nil || r.Failure != "" {
			continue
		}
		snapshot, err := size.markers.Open(ctx, r)
		if _, lost := errors.AsType[*revision.LostCopyError](err); err != nil && !lost {
			return size, err
		}
		if err == nil {
			size.Size, err = dispatchersize.Open(snapshot)
		}
		if err == nil {
			size.target = r
			break
		}
		if err := size.markers.Fail(ctx, r, err.Error()); err != nil {
			return size, err
		}
	}
	return size, syncErr
}

// dispatcherEvents records the events of a size's revisions where the dispatcher's others are.
type dispatcherEvents func(eventType, reason, message string)

func (e dispatcherEvents) Eventf(reason, format string, args ...any) {
	e(corev1.EventTypeNormal, reason, dispatchersize.Source.String()+": "+fmt.Sprintf(format, args...))
}

func (e dispatcherEvents) Warningf(reason, format string, args ...any) {
	e(corev1.EventTypeWarning, reason, fmt.Sprintf(format, args...))
}

// applyDeployment applies a dispatcher's Deployment at its namespace's size. A size that cannot be read just now leaves
// a running dispatcher at the one that it has.
func (c *channelController) applyDeployment(ctx context.Context, d operand.Dispatcher, users dispatcherUsers) (created bool, sizeErr, err error) {
	if account, exists := c.serviceAccounts.Get(ctx, d.Namespace, names.Dispatcher); exists {
		d.Account = account.UID
	}
	size, sizeErr := c.syncSize(ctx, d, dispatcherEvents(func(eventType, reason, message string) { c.record(ctx, d, users, eventType, reason, message) }))
	existing, exists := c.workload.Deployments.Get(ctx, d.Namespace, names.Dispatcher)
	d.Size = size.Size
	if sizeErr != nil && size.target == nil && exists && dispatchersize.RevisionOf(existing) > 0 {
		d.Size = dispatchersize.Size{External: true, Resources: &existing.Spec.Template.Spec.Containers[0].Resources}
	}
	required := d.Deployment()
	if size.target != nil {
		metav1.SetMetaDataAnnotation(&required.ObjectMeta, dispatchersize.RevisionAnnotation, strconv.Itoa(int(size.target.Number)))
	}
	actual, err := c.workload.ApplyDeployment(ctx, required, d.Size.External)
	if err == nil && size.target != nil && size.target != size.markers.History.Current() && revision.IsRolledOut(actual) {
		sizeErr = errors.Join(sizeErr, size.markers.MarkCurrent(ctx, size.target))
	}
	return err == nil && !exists, sizeErr, err
}
