package runtime

import (
	"context"
	"net"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/runtime/display"
)

func newDisplayCommand() *cobra.Command {
	var address string
	cmd := &cobra.Command{
		Use:   "display",
		Short: "Print each event received as a line of JSON",
		Args:  cobra.NoArgs,
		RunE: common.UntilSignal(func(ctx context.Context, cmd *cobra.Command, _ []string) error {
			listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
			if err != nil {
				return err
			}
			return display.Run(ctx, listener, cmd.OutOrStdout())
		}),
	}
	cmd.Flags().StringVar(&address, "listen", ":8080", "address for events")
	return cmd
}
