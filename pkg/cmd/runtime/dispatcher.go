package runtime

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/dispatcher"
)

func newDispatcherCommand() *cobra.Command {
	var options dispatcher.Options
	kubeconfig := clientcmd.NewDefaultClientConfigLoadingRules()
	cmd := &cobra.Command{
		Use:   "dispatcher",
		Short: "Carry the events of channels and Subscriptions",
		Args:  cobra.NoArgs,
		RunE: common.UntilSignal(func(ctx context.Context, _ *cobra.Command, _ []string) error {
			config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(kubeconfig, nil).ClientConfig()
			if err != nil {
				return err
			}
			return dispatcher.Run(ctx, config, options)
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&kubeconfig.ExplicitPath, "kubeconfig", "", "kubeconfig file; the default is $KUBECONFIG, or the pod's own account")
	flags.StringVar(&options.Namespace, "namespace", names.SystemNamespace, "the dispatcher's namespace; outside the system namespace it serves only that one")
	flags.StringVar(&options.SystemNamespace, "system-namespace", names.SystemNamespace, "the operator's namespace")
	flags.StringVar(&options.Listen, "listen", ":8080", "address for events")
	flags.StringVar(&options.AdminListen, "admin-listen", fmt.Sprintf(":%d", podstatus.Port), "address for health, metrics and status")
	flags.IntVar(&options.TapPort, "tap-port", tapapi.Port, "port of loopback for millrace tail, events, retry and skip; 0 is none")
	flags.StringVar(&options.ServiceURL, "service-url", "", "the Service that must answer before channels are reported ready")
	flags.IntVar(&options.MemoryLimit, "memory-limit", 0, "the container's memory limit in bytes, to which the buffer is fitted; 0 is none")
	flags.StringVar(&options.Settings, "settings", "", "ConfigMap with the settings, in the system namespace")
	flags.StringArrayVar(&options.TrustConfigMaps, "trust-configmap", nil, "ConfigMap with certificates to trust, in the system namespace")
	flags.StringArrayVar(&options.TrustFiles, "trust-file", nil, "PEM file with certificates to trust")
	return cmd
}
