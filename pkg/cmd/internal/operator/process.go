package operator

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1alpha1 "github.com/openshift/api/operator/v1alpha1"
	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/operator/events"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/util/cert"
	"k8s.io/utils/clock"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/version"
)

const mountedCertificates = "/var/run/secrets/serving-cert"

// process is library-go's controllercmd without its own election, since each controller holds a Lease.
type process struct{ kubeconfig, namespace, listen string }

func (p process) run(ctx context.Context, start controllercmd.StartFunc) error {
	scratch, err := os.MkdirTemp("", "millrace")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	kubeconfig, err := p.kubeconfigFile(scratch)
	if err != nil {
		return err
	}
	builder := controllercmd.NewController(names.Operator, start, clock.RealClock{}).
		WithKubeConfigFile(kubeconfig, nil).
		WithComponentNamespace(p.namespace).
		WithComponentOwnerReference(&corev1.ObjectReference{APIVersion: "apps/v1", Kind: "Deployment", Namespace: p.namespace, Name: names.Operator}).
		WithEventRecorderOptions(events.RecommendedClusterSingletonCorrelatorOptions()).
		WithVersion(version.Get())
	if strings.HasPrefix(p.listen, ":") {
		p.listen = "0.0.0.0" + p.listen // controllercmd requires an address. This one covers IPv6 too.
	}
	if p.listen != "" {
		serving := configv1.HTTPServingInfo{ServingInfo: configv1.ServingInfo{BindAddress: p.listen, BindNetwork: "tcp"}}
		if serving.CertInfo, err = p.certificate(scratch); err != nil {
			return err
		}
		builder = builder.WithServer(serving, operatorv1alpha1.DelegatedAuthentication{}, operatorv1alpha1.DelegatedAuthorization{})
	}
	return builder.Run(ctx, nil)
}

// kubeconfigFile returns the one file that controllercmd takes, or "" for the pod's own account.
func (p process) kubeconfigFile(scratch string) (string, error) {
	listed := filepath.SplitList(os.Getenv(clientcmd.RecommendedConfigPathEnvVar))
	switch {
	case p.kubeconfig != "":
		return p.kubeconfig, nil
	case len(listed) == 0 && os.Getenv("KUBERNETES_SERVICE_HOST") == "":
		// Not ~/.kube/config: an operator should not start changing whichever cluster happens to be current.
		return "", errors.New("outside a cluster, pass --kubeconfig or set $KUBECONFIG")
	case len(listed) < 2:
		return os.Getenv(clientcmd.RecommendedConfigPathEnvVar), nil
	}
	merged, err := clientcmd.NewDefaultClientConfigLoadingRules().Load()
	if err != nil {
		return "", err
	}
	file := filepath.Join(scratch, "kubeconfig")
	return file, clientcmd.WriteToFile(*merged, file)
}

// certificate returns the mounted serving certificate, or makes one. That of controllercmd has expired by the time it is served.
func (p process) certificate(scratch string) (configv1.CertInfo, error) {
	in := func(dir string) configv1.CertInfo {
		return configv1.CertInfo{CertFile: filepath.Join(dir, corev1.TLSCertKey), KeyFile: filepath.Join(dir, corev1.TLSPrivateKeyKey)}
	}
	mounted := in(mountedCertificates)
	if _, err := os.Stat(mounted.CertFile); err == nil {
		return mounted, nil
	}
	certificate, key, err := cert.GenerateSelfSignedCertKey(names.Operator+"."+p.namespace+".svc", nil, []string{"localhost"})
	if err != nil {
		return configv1.CertInfo{}, err
	}
	own := in(scratch)
	return own, errors.Join(os.WriteFile(own.CertFile, certificate, 0o600), os.WriteFile(own.KeyFile, key, 0o600))
}
