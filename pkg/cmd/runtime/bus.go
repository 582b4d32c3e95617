package runtime

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/runtime/eventbus"
)

func newBusCommand() *cobra.Command {
	var options eventbus.Options
	cmd := &cobra.Command{
		Use:   "bus",
		Short: "Run one server of a managed EventBus",
		Args:  cobra.NoArgs,
		RunE: common.UntilSignal(func(ctx context.Context, _ *cobra.Command, _ []string) error {
			return eventbus.Run(ctx, options)
		}),
	}
	require := func(value *string, name, usage string) {
		cmd.Flags().StringVar(value, name, "", usage)
		cobra.CheckErr(cmd.MarkFlagRequired(name))
	}
	require(&options.ConfigDir, "config-dir", "directory with the configuration, credentials and certificates; changes are followed")
	require(&options.StoreDir, "store-dir", "directory for the events")
	require(&options.Name, "name", "the pod's name")
	require(&options.Advertise, "advertise", "host name by which clients and other servers reach this one")
	return cmd
}
