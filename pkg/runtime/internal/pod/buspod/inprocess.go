package buspod

import (
	"context"
	"errors"
	"net"
	"os"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
)

// What a pod takes from its surroundings, or else from InProcess.

// Kube reaches the API server as the pod's account, or by $KUBECONFIG outside a cluster.
func (o *Options) Kube() (*rest.Config, error) {
	if o.InProcess != nil {
		return nil, errors.New("this needs a cluster")
	}
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(clientcmd.NewDefaultClientConfigLoadingRules(), nil).ClientConfig()
	if err != nil {
		return nil, err
	}
	// The default of 5 requests a second would hold up the pages of a list, a fast calendar's record, and triggers.
	config.QPS, config.Burst = 50, 100
	return config, nil
}

func (o *Options) specText() ([]byte, error) {
	if o.InProcess != nil {
		return o.InProcess.Spec, nil
	}
	return os.ReadFile(o.SpecFile)
}

func (o *Options) specKeys() keys.Reader {
	if o.InProcess != nil {
		return o.InProcess.Keys
	}
	return keys.Dir(o.KeysDir)
}

func (o *Options) busKeys() keys.Reader {
	if o.InProcess != nil {
		return o.InProcess.BusKeys
	}
	return keys.Dir(o.BusKeysDir)
}

func (o *Options) listenForAdmin(ctx context.Context) (net.Listener, error) {
	if o.InProcess != nil {
		return o.InProcess.Admin, nil
	}
	return new(net.ListenConfig).Listen(ctx, "tcp", o.AdminListen)
}

// log names the object where several share one log.
func (o *Options) log() klog.Logger {
	if o.InProcess != nil {
		return klog.Background().WithValues("eventsource", o.Name)
	}
	return klog.Background()
}
