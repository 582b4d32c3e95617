// Package runtime holds the commands of millrace-runtime.
package runtime

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/consume"
	"github.com/millrace-dev/millrace/pkg/runtime/dispatcher"
	"github.com/millrace-dev/millrace/pkg/runtime/display"
	"github.com/millrace-dev/millrace/pkg/runtime/eventbus"
	"github.com/millrace-dev/millrace/pkg/runtime/eventsource"
	"github.com/millrace-dev/millrace/pkg/runtime/sensor"
	"github.com/millrace-dev/millrace/pkg/runtime/sinksource"
)

// NewCommand returns the program's top command.
func NewCommand() *cobra.Command {
	root := common.NewRoot("millrace-runtime", "What Millrace's pods run")
	root.AddCommand(newDispatcherCommand(), newBusCommand(), newBusReceiveCommand(), newSourceCommand(), newSinkSourceCommand(), newSensorCommand(), newDisplayCommand(), newConsumeCommand())
	root.AddCommand(newJobSinkCommand())
	return root
}

// newProcess returns a command that takes no arguments, and runs until a signal. out is its standard output.
func newProcess(name, short string, run func(ctx context.Context, out io.Writer) error) *cobra.Command {
	return &cobra.Command{
		Use:   name,
		Short: short,
		Args:  cobra.NoArgs,
		RunE: common.UntilSignal(func(ctx context.Context, cmd *cobra.Command, _ []string) error {
			return run(ctx, cmd.OutOrStdout())
		}),
	}
}

func newDispatcherCommand() *cobra.Command {
	var options dispatcher.Options
	kubeconfig := clientcmd.NewDefaultClientConfigLoadingRules()
	cmd := newProcess("dispatcher", "Carry the events of channels, Brokers and Subscriptions", func(ctx context.Context, _ io.Writer) error {
		config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(kubeconfig, nil).ClientConfig()
		if err != nil {
			return err
		}
		return dispatcher.Run(ctx, config, options)
	})
	flags := cmd.Flags()
	flags.StringVar(&kubeconfig.ExplicitPath, "kubeconfig", "", "kubeconfig file; the default is $KUBECONFIG, or the pod's own account")
	flags.StringVar(&options.Namespace, "namespace", names.SystemNamespace, "the dispatcher's namespace; outside the system namespace it serves only that one")
	flags.StringVar(&options.SystemNamespace, "system-namespace", names.SystemNamespace, "the operator's namespace")
	flags.StringVar(&options.Listen, "listen", ":8080", "address for events")
	flags.StringVar(&options.FixedHostListen, "fixed-host-listen", "", "address for events to Knative's fixed hosts, such as broker-ingress; empty is none")
	flags.StringVar(&options.AdminListen, "admin-listen", fmt.Sprintf(":%d", podstatus.Port), "address for health, metrics and status")
	flags.IntVar(&options.TapPort, "tap-port", tapapi.Port, "port of loopback for millrace tail, events, retry and skip; 0 is none")
	flags.StringVar(&options.ServiceURL, "service-url", "", "the Service that must answer before channels are reported ready")
	flags.IntVar(&options.MemoryLimit, "memory-limit", 0, "the container's memory limit in bytes, to which the buffer is fitted; 0 is none")
	flags.StringVar(&options.Settings, "settings", "", "ConfigMap with the settings, in the system namespace")
	flags.StringArrayVar(&options.TrustConfigMaps, "trust-configmap", nil, "ConfigMap with certificates to trust, in the system namespace")
	flags.StringArrayVar(&options.TrustFiles, "trust-file", nil, "PEM file with certificates to trust")
	return cmd
}

func newBusCommand() *cobra.Command {
	var options eventbus.Options
	var onClaim bool
	cmd := newProcess("bus", "Run one server of a managed EventBus", func(ctx context.Context, _ io.Writer) error {
		if onClaim {
			return eventbus.Run(ctx, options)
		}
		return eventbus.RunMovable(ctx, options)
	})
	requireFlag(cmd, &options.ConfigDir, "config-dir", "directory with the configuration, credentials and certificates; changes are followed")
	requireFlag(cmd, &options.StoreDir, "store-dir", "directory for the events")
	requireFlag(cmd, &options.Name, "name", "the pod's name")
	requireFlag(cmd, &options.Advertise, "advertise", "host name by which clients and other servers reach this one")
	cmd.Flags().BoolVar(&onClaim, "on-claim", false, "the store is on a volume claim, so it is never handed over")
	return cmd
}

func newBusReceiveCommand() *cobra.Command {
	var receiver eventbus.Receiver
	cmd := newProcess("bus-receive", "Move the store of an EventBus's server from its emptyDir onto a volume", func(ctx context.Context, _ io.Writer) error {
		if receiver.TurnFile == "" {
			return receiver.Check(ctx)
		}
		return receiver.Receive(ctx)
	})
	requireFlag(cmd, &receiver.ConfigDir, "config-dir", "directory with the servers' certificates")
	requireFlag(cmd, &receiver.StoreDir, "store-dir", "directory for the events")
	requireFlag(cmd, &receiver.From, "from", "the server's host and handover port")
	cmd.Flags().StringVar(&receiver.TurnFile, "turn-file", "", "file that gets the UID of the server's pod when it is time; without it, only check that the move can work")
	cmd.Flags().StringVar(&receiver.Origin, "origin", "", "the UID of the server's pod, by which the check knows a finished copy")
	return cmd
}

func requireFlag(cmd *cobra.Command, value *string, name, usage string) {
	cmd.Flags().StringVar(value, name, "", usage)
	cobra.CheckErr(cmd.MarkFlagRequired(name))
}

func newSourceCommand() *cobra.Command {
	var options eventsource.Options
	cmd := newProcess("source", "Put the events of an EventSource on its bus", func(ctx context.Context, _ io.Writer) error {
		return eventsource.Run(ctx, options)
	})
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

func newSinkSourceCommand() *cobra.Command {
	var options sinksource.Options
	cmd := newProcess("sink-source", "Send the events of all PingSources, or of one ApiServerSource", func(ctx context.Context, _ io.Writer) error {
		config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(clientcmd.NewDefaultClientConfigLoadingRules(), nil).ClientConfig()
		if err != nil {
			return err
		}
		return sinksource.Run(ctx, config, options)
	})
	requireFlag(cmd, &options.Namespace, "namespace", "the pod's namespace")
	requireFlag(cmd, &options.Workload, "workload", "the Deployment's name, from which those of its two Secrets follow")
	cmd.Flags().StringVar(&options.AdminListen, "admin-listen", fmt.Sprintf(":%d", podstatus.ArgoPort), "address for health, metrics and status")
	cmd.Flags().IntVar(&options.TapPort, "tap-port", tapapi.Port, "port of loopback for millrace tail; 0 is none")
	return cmd
}

func newSensorCommand() *cobra.Command {
	var options sensor.Options
	cmd := newProcess("sensor", "Run the triggers of a Sensor on the events of its bus", func(ctx context.Context, _ io.Writer) error {
		limitMemory()
		return sensor.Run(ctx, options)
	})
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

func newDisplayCommand() *cobra.Command {
	var address string
	cmd := newProcess("display", "Print each event received as a line of JSON", func(ctx context.Context, out io.Writer) error {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
		if err != nil {
			return err
		}
		return display.Run(ctx, listener, out)
	})
	cmd.Flags().StringVar(&address, "listen", ":8080", "address for events")
	return cmd
}

func newConsumeCommand() *cobra.Command {
	options := consume.Options{
		URI: os.Getenv("STREAM_URI"), Username: os.Getenv("STREAM_USERNAME"), Password: os.Getenv("STREAM_PASSWORD"),
		Partition: os.Getenv(names.PartitionVariable), Group: os.Getenv(names.ConsumerGroupVariable),
	}
	cmd := newProcess("consume", "Read one partition of a super stream, in order", func(ctx context.Context, out io.Writer) error {
		return consume.Run(ctx, options, out)
	})
	cmd.Long = `Read one partition of a super stream, in order, and print or post each message.

Set STREAM_URI (rabbitmq-stream://host:port[/vhost], or rabbitmq-stream+tls://),
STREAM_USERNAME and STREAM_PASSWORD. A SuperStreamConsumer sets
` + names.PartitionVariable + " and " + names.ConsumerGroupVariable + "."
	flags := cmd.Flags()
	flags.StringVar(&options.Listen, "listen", ":8080", "address for /readyz and /metrics")
	flags.StringVar(&options.Post, "post", "", "URL to post each message to until it answers 2xx; the default is to print a line of JSON")
	flags.BoolVar(&options.Presence, "presence", false, "hold a request to /presence under the --post URL open while the process lives")
	flags.BoolVar(&options.NoSingleActive, "no-single-active", false, "do not ask the broker to keep the group's other members on standby")
	return cmd
}
