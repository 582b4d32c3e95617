package operator

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/openshift/library-go/pkg/operator/events"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/version"
	"github.com/millrace-dev/millrace/pkg/operator"
)

// process does what library-go's controllercmd would, but for the election, since each controller holds a Lease.
// controllercmd links a whole API server for its health and metrics, which is a tenth of the operator's memory.
type process struct{ kubeconfig, namespace, listen string }

func (p process) run(ctx context.Context, options operator.Options) error {
	config, err := p.config()
	if err != nil {
		return err
	}
	kube, err := kubernetes.NewForConfig(config)
	if err != nil {
		return err
	}
	klog.InfoS("Starting", "version", version.Get().GitVersion, "commit", version.Get().GitCommit)
	if p.listen != "" {
		if err := p.serve(ctx, kube); err != nil {
			return err
		}
	}
	owner := &corev1.ObjectReference{APIVersion: "apps/v1", Kind: "Deployment", Namespace: p.namespace, Name: names.Operator}
	recorder := events.NewKubeRecorderWithOptions(kube.CoreV1().Events(p.namespace), events.RecommendedClusterSingletonCorrelatorOptions(),
		names.Operator, owner, clock.RealClock{})
	return options.Run(ctx, operator.Process{Config: config, Namespace: p.namespace, Events: recorder})
}

// config never takes ~/.kube/config: an operator should not start changing whichever cluster happens to be current.
func (p process) config() (*rest.Config, error) {
	files := &clientcmd.ClientConfigLoadingRules{ExplicitPath: p.kubeconfig, Precedence: filepath.SplitList(os.Getenv(clientcmd.RecommendedConfigPathEnvVar))}
	if p.kubeconfig == "" && len(files.Precedence) == 0 {
		config, err := rest.InClusterConfig()
		if errors.Is(err, rest.ErrNotInCluster) {
			return nil, errors.New("outside a cluster, pass --kubeconfig or set $KUBECONFIG")
		}
		return config, err
	}
	return clientcmd.NewNonInteractiveDeferredLoadingClientConfig(files, nil).ClientConfig()
}
