package runtime

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/eventsource"
)

func newSourceCommand() *cobra.Command {
	var options eventsource.Options
	cmd := &cobra.Command{
		Use:   "source",
		Short: "Put the events of an EventSource on its bus",
		Args:  cobra.NoArgs,
		RunE: common.UntilSignal(func(ctx context.Context, _ *cobra.Command, _ []string) error {
			return eventsource.Run(ctx, options)
		}),
	}
	options.AddFlags(cmd.Flags())
	cmd.Flags().BoolVar(&options.CleanUp, "clean-up", false, "only remove the hooks, queues, sessions and state that end with the EventSource")
	cmd.Flags().StringArrayVar(&options.Only, "only", nil, "with --clean-up, the name of an event to remove them for; all by default")
	cmd.Flags().StringArrayVar(&options.Hooks, "hook", nil, "with --only, the key of a hook that has left the spec")
	cmd.Flags().TimeVar(&options.Created, "created", time.Time{}, []string{time.RFC3339}, "when the object was made; no older delivery of a hook is asked for again")
	cmd.Flags().BoolVar(&options.SecretValues, "secret-values", false, "have resource sources publish the values of Secrets")
	cmd.Flags().IntVar(&options.TapPort, "tap-port", tapapi.Port, "port of loopback for millrace tail, events, retry and skip, or the next that the spec leaves free; 0 is none")
	cmd.MarkFlagsOneRequired("namespace")
	cmd.MarkFlagsRequiredTogether("namespace", "name", "spec")
	return cmd
}
