package runtime

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/runtime/eventbus"
)

func newBusCommand() *cobra.Command {
	var options eventbus.Options
	var onClaim bool
	cmd := &cobra.Command{
		Use:   "bus",
		Short: "Run one server of a managed EventBus",
		Args:  cobra.NoArgs,
		RunE: common.UntilSignal(func(ctx context.Context, _ *cobra.Command, _ []string) error {
			if onClaim {
				return eventbus.Run(ctx, options)
			}
			return eventbus.RunMovable(ctx, options)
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
	cmd.Flags().BoolVar(&onClaim, "on-claim", false, "the store is on a volume claim, so it is never handed over")
	return cmd
}

func newBusReceiveCommand() *cobra.Command {
	var receiver eventbus.Receiver
	cmd := &cobra.Command{
		Use:   "bus-receive",
		Short: "Move the store of an EventBus's server from its emptyDir onto a volume",
		Args:  cobra.NoArgs,
		RunE: common.UntilSignal(func(ctx context.Context, _ *cobra.Command, _ []string) error {
			if receiver.TurnFile == "" {
				return receiver.Check(ctx)
			}
			return receiver.Receive(ctx)
		}),
	}
	cmd.Flags().StringVar(&receiver.ConfigDir, "config-dir", "", "directory with the servers' certificates")
	cmd.Flags().StringVar(&receiver.StoreDir, "store-dir", "", "directory for the events")
	cmd.Flags().StringVar(&receiver.From, "from", "", "the server's host and handover port")
	cmd.Flags().StringVar(&receiver.TurnFile, "turn-file", "", "file that gets the UID of the server's pod when it is time; without it, only check that the move can work")
	cmd.Flags().StringVar(&receiver.Origin, "origin", "", "the UID of the server's pod, by which the check knows a finished copy")
	for _, name := range []string{"config-dir", "store-dir", "from"} {
		cobra.CheckErr(cmd.MarkFlagRequired(name))
	}
	return cmd
}
