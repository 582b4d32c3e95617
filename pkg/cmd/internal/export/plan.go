package export

import (
	"context"
	"fmt"
	"os"

	discoveryv1 "k8s.io/api/discovery/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/client/lattice"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/exportspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

// result is what the command prints.
type result struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	// Verdict is that of the Valid condition, or has the reason NotServed or Deleting.
	exportspec.Verdict
	Groups []targetgroup.Group `json:"groups"`
	// Changes is nil when AWS could not be read.
	Changes []lattice.Change `json:"changes"`
}

type planner struct {
	kube              kubernetes.Interface
	millrace          versioned.Interface
	operatorNamespace string
	connect           func(lattice.Settings) (*lattice.Deployer, error)
}

// plan computes what is wanted and how AWS differs. If AWS cannot be read, it returns the first with the error.
func (p *planner) plan(ctx context.Context, name lattice.Export) (*result, error) {
	export, err := p.millrace.NetworkingV1alpha1().ServiceExports(name.Namespace).Get(ctx, name.Name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	plan := exportspec.Plan{Wanted: targetgroup.Wanted{Mode: targetgroup.Remove}}
	switch {
	case export.DeletionTimestamp != nil:
		plan.Validity = exportspec.Verdict{Reason: reasons.Deleting, Message: "the export is being deleted"}
	case !exportspec.IsServed(export):
		plan.Validity = exportspec.Verdict{Reason: reasons.NotServed, Message: exportspec.NotServed}
	default:
		inputs, err := p.inputs(ctx, export)
		if err != nil {
			return nil, err
		}
		plan = exportspec.PlanFor(inputs)
	}

	r := &result{Namespace: name.Namespace, Name: name.Name, Verdict: plan.Validity, Groups: append([]targetgroup.Group{}, plan.Wanted.Groups...)}
	changes, err := p.changes(ctx, name, plan.Wanted)
	if err != nil {
		return r, fmt.Errorf("cannot compare with AWS: %w", err)
	}
	r.Changes = append([]lattice.Change{}, changes...)
	return r, nil
}

func (p *planner) inputs(ctx context.Context, export *networkingv1alpha1.ServiceExport) (exportspec.Inputs, error) {
	in, namespace := exportspec.Inputs{Export: export, Gated: map[exportspec.Pod]bool{}}, export.Namespace
	if !exportspec.CanNameService(export) {
		return in, nil
	}
	service, err := p.kube.CoreV1().Services(namespace).Get(ctx, exportspec.ServiceName(export), metav1.GetOptions{})
	if err != nil {
		return in, unlessNotFound(err)
	}
	in.Service = service

	slices, err := p.kube.DiscoveryV1().EndpointSlices(namespace).List(ctx, metav1.ListOptions{LabelSelector: discoveryv1.LabelServiceName + "=" + service.Name})
	if err != nil {
		return in, err
	}
	in.Slices = pointers(slices.Items)
	for pod := range exportspec.WaitingPods(in.Slices) {
		stored, err := p.kube.CoreV1().Pods(namespace).Get(ctx, pod.Name, metav1.GetOptions{})
		if unlessNotFound(err) != nil {
			return in, err
		}
		in.Gated[pod] = err == nil && pod.IsGated(stored)
	}

	policies, err := p.millrace.NetworkingV1alpha1().TargetGroupPolicies(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return in, unlessNotFound(err) // Their CRD is optional.
	}
	in.Policies = pointers(policies.Items)
	return in, nil
}

func (p *planner) changes(ctx context.Context, name lattice.Export, wanted targetgroup.Wanted) ([]lattice.Change, error) {
	config, err := p.millrace.OperatorV1alpha1().Millraces().Get(ctx, names.Config, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	settings, err := lattice.SettingsFor(config.Spec.Lattice)
	if err != nil {
		return nil, err
	}
	if settings.Keys, err = p.keys(ctx, config.Spec.Lattice.CredentialsSecret); err != nil {
		return nil, err
	}
	settings.Advice = "this command has no AWS credentials; set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, and AWS_SESSION_TOKEN if they need one"
	deployer, err := p.connect(settings)
	if err != nil {
		return nil, err
	}
	return deployer.Plan(ctx, name, wanted)
}

// keys prefers the operator's keys, which are known to be for the right account, to those in the environment.
func (p *planner) keys(ctx context.Context, secretName string) (lattice.Keys, error) {
	own := lattice.Keys{AccessKeyID: os.Getenv("AWS_ACCESS_KEY_ID"), SecretAccessKey: os.Getenv("AWS_SECRET_ACCESS_KEY"), SessionToken: os.Getenv("AWS_SESSION_TOKEN")}
	hasOwn := own.AccessKeyID != "" && own.SecretAccessKey != ""
	if secretName == "" && !hasOwn {
		return lattice.Keys{}, nil
	}
	if secretName == "" {
		return own, nil
	}
	secret, err := revision.Live{Client: p.kube.CoreV1()}.Secret(ctx, p.operatorNamespace, secretName)
	switch {
	case err == nil:
		return lattice.KeysIn(secret)
	case hasOwn:
		return own, nil
	}
	return lattice.Keys{}, fmt.Errorf("%w; to use your own keys, set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY", err)
}

func unlessNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

func pointers[T any](items []T) []*T {
	all := make([]*T, len(items))
	for i := range items {
		all[i] = &items[i]
	}
	return all
}
