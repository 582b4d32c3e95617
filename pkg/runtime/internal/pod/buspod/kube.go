package buspod

import (
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

// KubeConfig returns the configuration for the pod's account, or that of $KUBECONFIG outside a cluster.
func KubeConfig() (*rest.Config, error) {
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(clientcmd.NewDefaultClientConfigLoadingRules(), nil).ClientConfig()
	if err != nil {
		return nil, err
	}
	// The default of 5 requests a second would hold up the pages of a list, a fast calendar's record, and triggers.
	config.QPS, config.Burst = 50, 100
	return config, nil
}
