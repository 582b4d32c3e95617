package runtime

import (
	"context"
	"os"
	"runtime/debug"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/sensor"
)

func newSensorCommand() *cobra.Command {
	var options sensor.Options
	cmd := &cobra.Command{
		Use:   "sensor",
		Short: "Run the triggers of a Sensor on the events of its bus",
		Args:  cobra.NoArgs,
		RunE: common.UntilSignal(func(ctx context.Context, _ *cobra.Command, _ []string) error {
			limitMemory()
			return sensor.Run(ctx, options)
		}),
	}
	options.AddFlags(cmd.Flags())
	cmd.Flags().BoolVar(&options.CleanUp, "clean-up", false, "only remove what the Sensor keeps on its bus")
	cmd.Flags().StringVar(&options.Starts, "starts", "", "the times from which triggers without a position read, as JSON in the form of the Sensor's status.starts")
	cmd.Flags().StringVar(&options.CredentialHosts, "credential-hosts", "", "hosts that triggers' credentials may go to besides those in the spec, separated by commas")
	cmd.Flags().IntVar(&options.TapPort, "tap-port", tapapi.Port, "port of loopback for millrace events, retry and skip; 0 is none")
	cmd.MarkFlagsOneRequired("namespace")
	cmd.MarkFlagsRequiredTogether("namespace", "name", "spec", "bus")
	return cmd
}

// limitMemory sets Go's memory limit, which also sizes the scripts' share, below the container's. GOMEMLIMIT wins.
func limitMemory() {
	limit, err := strconv.ParseInt(os.Getenv(names.MemoryLimitVariable), 10, 64)
	if err == nil && limit > 0 && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(limit / 4 * 3)
	}
}
