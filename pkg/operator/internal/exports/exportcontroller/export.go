package exportcontroller

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/client/lattice"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/exportspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// gracePeriod is how long a transient state is neither acted on nor reported.
const gracePeriod = 2 * time.Second

// run is one sync of one export.
type run struct {
	*exportController
	*memory

	key     sweep.Key
	lattice *operatorv1alpha1.LatticeSpec
	// export is replaced by the result of each write, and is nil when there is none.
	export *serviceExport
}

func (r *run) name() lattice.Export {
	return lattice.Export{Namespace: r.key.Namespace, Name: r.key.Name}
}

func (c *exportController) syncExport(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	export, exists := c.exports.Get(ctx, key.Namespace, key.Name)
	r := &run{exportController: c, key: key, lattice: config.Spec.Lattice, export: export}
	if exists {
		r.memory = c.memories.Of(key, export.UID)
	} else {
		r.memory = c.memories.Of(key, "")
	}
	if exists && exportspec.IsServed(export) && !controller.IsRemoved(config) {
		r.isOrphan, r.warnedNotServed = false, false
		return r.serve(ctx)
	}

	c.gates.forget(key)
	switch {
	case controller.IsRemoved(config) && exists:
		return r.release(ctx)
	case controller.IsRemoved(config):
		return nil
	case exists && slices.Contains(export.Finalizers, networkingv1alpha1.Finalizer):
		return r.finalize(ctx)
	case exists:
		return errors.Join(r.reportNotServed(ctx), r.removeOrphans(ctx))
	}
	if err := r.removeOrphans(ctx); err != nil || c.owned.Get(watch.Unobserved(ctx), key) {
		return err
	}
	c.memories.Forget(key)
	return sweep.ErrGone
}

func (r *run) serve(ctx context.Context) error {
	inputs, err := r.readInputs(ctx)
	if err != nil {
		return err
	}
	deployer, err := r.connection.deployer(ctx, r.lattice)
	if err != nil {
		r.gates.forget(r.key)
		return errors.Join(ifRequestError(err), r.report(ctx, outcome{plan: exportspec.PlanFor(inputs), setupErr: err}))
	}
	isResumed := slices.Contains(r.export.Finalizers, networkingv1alpha1.Finalizer)
	if err := r.setFinalizer(ctx, true); err != nil {
		return r.reportFinalizer(ctx, outcome{plan: exportspec.PlanFor(inputs), setupErr: err, finalizerEvent: "FailedAddFinalizer"})
	}
	r.owned.Set(r.key, true)

	all := r.slices()
	if err := all.Wait(ctx); err != nil {
		return err
	}
	inputs.Slices = all.List(ctx, cluster.ByService, r.key.Namespace+"/"+exportspec.ServiceName(r.export))
	// A pod that cannot be read counts as one without a gate, so that the other targets go on being served.
	var podsErr error
	inputs.Gated, podsErr = r.readGates(ctx, exportspec.WaitingPods(inputs.Slices))

	plan := exportspec.PlanFor(inputs)
	wanted := plan.Wanted
	wanted.Resumed = isResumed
	// A renamed port reaches the Service before its slices, and would empty the group in between.
	isHeld := plan.LacksPort && r.hadPorts && sweep.Hold(ctx, gracePeriod)
	if isHeld {
		wanted.Mode, wanted.Groups, wanted.Ports = targetgroup.Preserve, nil, nil
	} else {
		r.hadPorts = !plan.LacksPort
	}
	result := deployer.Deploy(ctx, r.name(), wanted)
	sweep.After(ctx, result.After)
	if isHeld || ctx.Err() != nil {
		return errors.Join(podsErr, ctx.Err())
	}
	r.gates.setHealths(r.key, plan.Healths(result.Groups))
	return errors.Join(podsErr, r.report(ctx, outcome{plan: plan, result: result}))
}

// readInputs reads all that decides whether the export is valid.
func (r *run) readInputs(ctx context.Context) (exportspec.Inputs, error) {
	inputs, service := exportspec.Inputs{Export: r.export}, exportspec.ServiceName(r.export)
	policies, err := r.policies.cache(ctx)
	if err := errors.Join(err, r.cluster.Services().Wait(ctx)); err != nil {
		return inputs, err
	}
	inputs.Service, _ = r.cluster.Services().Get(ctx, r.key.Namespace, service)
	if policies != nil {
		for _, name := range slices.Compact([]string{r.key.Name, service}) {
			inputs.Policies = append(inputs.Policies, policies.List(ctx, cluster.ByTarget, r.key.Namespace+"/"+name)...)
		}
	}
	return inputs, nil
}

func (r *run) setFinalizer(ctx context.Context, isWanted bool) (err error) {
	r.export, err = r.exports.SetFinalizer(ctx, r.export, networkingv1alpha1.Finalizer, isWanted)
	switch {
	case err == nil:
		return nil
	case isWanted:
		return fmt.Errorf("add the finalizer: %w", err)
	}
	return fmt.Errorf("remove the finalizer: %w", err)
}

// ifRequestError returns err if a retry may help, and otherwise nil. Other errors end when an input changes, which wakes the export.
func ifRequestError(err error) error {
	if controller.IsRequestError(err) {
		return err
	}
	return nil
}

// memory is what this process has learnt of one export or policy. Only that object's own run touches it.
type memory struct {
	exportStatus takeover.PrunedStatus[networkingv1alpha1.ServiceExportStatus]
	policyStatus takeover.PrunedStatus[networkingv1alpha1.TargetGroupPolicyStatus]

	// hadPorts means that the endpoints last had every exported port.
	hadPorts bool
	// warnedNotServed means that the export has had its event for not being served.
	warnedNotServed bool
	// isOrphan means that a live read has found no served export. orphanMessage is what last kept its groups.
	isOrphan      bool
	orphanMessage string
}
