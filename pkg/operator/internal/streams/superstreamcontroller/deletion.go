package superstreamcontroller

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

const finalizer = "millrace.dev/delete-streams"

var errDeleting = permanentError{errors.New("partitions are being deleted on the broker")}

func (r *run) setFinalizer(ctx context.Context, isWanted bool) (err error) {
	r.stream, err = r.streams.SetFinalizer(ctx, r.stream, finalizer, isWanted)
	return err
}

// finalize deletes the data if the policy says so, and releases the object. It returns why that has to stay.
func (r *run) finalize(ctx context.Context) error {
	if r.deletesData && slices.Contains(r.stream.Finalizers, finalizer) {
		if err := r.deleteData(ctx); err != nil && !errors.Is(err, errConflict) {
			return fmt.Errorf("%w. To let the object go and leave its data, set the annotation %s to Retain", err, kinds.DeletionAnnotation)
		}
	}
	return r.setFinalizer(ctx, false)
}

func (r *run) deleteData(ctx context.Context) error {
	broker, err := r.find(ctx, r.stream)
	switch {
	case err == nil:
		return r.deleteFrom(ctx, broker)
	case errors.Is(err, watch.ErrLoading) || controller.IsRequestError(err):
		return err
	}
	namespace, getErr := r.cluster.Kube.CoreV1().Namespaces().Get(ctx, r.stream.Namespace, metav1.GetOptions{})
	if getErr != nil || namespace.DeletionTimestamp == nil {
		return errors.Join(err, getErr)
	}

	// Nothing can be put back into a namespace that is being deleted, so this is the last try.
	// Another namespace's credentials may have been withdrawn on purpose.
	isOwn := slices.Contains([]string{"", r.stream.Namespace}, r.stream.Spec.RabbitmqClusterReference.Namespace)
	if r.admittedBy != nil && isOwn {
		err = r.deleteFrom(ctx, r.admittedBy)
		if err == nil || errors.Is(err, errDeleting) || errors.Is(err, errConflict) || controller.IsPassing(err) {
			return err
		}
	}
	// The namespace takes no more events, so the operator's own record it.
	r.cluster.OperatorEvents.Warningf("StreamsLeftOnBroker", "SuperStream %s went with its namespace, and its data stays on the broker: %v", cache.MetaObjectToName(r.stream), err)
	return nil
}

func (r *run) deleteFrom(ctx context.Context, broker *rabbitmq.Broker) error {
	claim, layout := claimOn(broker, r.layout.Vhost), r.layout
	err := r.checkClaim(ctx, claim, layout)
	if r.findings.Err() != nil || errors.Is(err, errCannotGrow) {
		// An edit that was refused may name what was never ours.
		layout.Keys = make([]string, len(r.partitions))
		for i, name := range r.partitions {
			layout.Keys[i] = strings.TrimPrefix(name, layout.Name+"-")
		}
		err = r.checkClaim(ctx, claim, layout)
	}
	if err != nil {
		return err
	}
	isDone, err := broker.Delete(ctx, layout)
	if err == nil && !isDone {
		sweep.After(ctx, stepInterval)
		return errDeleting
	}
	return err
}
