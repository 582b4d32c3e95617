package runtime

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/runtime/consume"
)

func newConsumeCommand() *cobra.Command {
	options := consume.Options{
		URI: os.Getenv("STREAM_URI"), Username: os.Getenv("STREAM_USERNAME"), Password: os.Getenv("STREAM_PASSWORD"),
		Partition: os.Getenv(names.PartitionVariable), Group: os.Getenv(names.ConsumerGroupVariable),
	}
	cmd := &cobra.Command{
		Use:   "consume",
		Short: "Read one partition of a super stream, in order",
		Long: `Read one partition of a super stream, in order, and print or post each message.

Set STREAM_URI (rabbitmq-stream://host:port[/vhost], or rabbitmq-stream+tls://),
STREAM_USERNAME and STREAM_PASSWORD. A SuperStreamConsumer sets
` + names.PartitionVariable + " and " + names.ConsumerGroupVariable + ".",
		Args: cobra.NoArgs,
		RunE: common.UntilSignal(func(ctx context.Context, cmd *cobra.Command, _ []string) error {
			return consume.Run(ctx, options, cmd.OutOrStdout())
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&options.Listen, "listen", ":8080", "address for /readyz and /metrics")
	flags.StringVar(&options.Post, "post", "", "URL to post each message to until it answers 2xx; the default is to print a line of JSON")
	flags.BoolVar(&options.Presence, "presence", false, "hold a request to /presence under the --post URL open while the process lives")
	flags.BoolVar(&options.NoSingleActive, "no-single-active", false, "do not ask the broker to keep the group's other members on standby")
	return cmd
}
