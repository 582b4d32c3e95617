// Package local is the command that runs manifests without a cluster.
package local

import (
	"errors"
	"fmt"
	"math"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/local/plan"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/local/process"
	"github.com/millrace-dev/millrace/pkg/internal/base/manifest"
)

// defaultPort is the channels' port, chosen to avoid those that development servers use.
const defaultPort = 8480

// NewCommand returns "local".
func NewCommand() *cobra.Command {
	var files manifest.Files
	var options process.Options
	cmd := &cobra.Command{
		Use:   "local -f FILE|DIR",
		Short: "Run manifests in this process, without a cluster",
		Long: `Run Brokers, Triggers, channels, Subscriptions, Sequences, Parallels, PingSources, EventSources and Sensors in this
process, on an embedded JetStream.

It listens on loopback only, prints each address, and names what needs a cluster while it runs the rest.
It reads no kubeconfig. Events go to standard output, and all else to standard error.`,
		Example: `  # Run a directory, with a program of your own as the Service "shop"
  millrace local -f manifests/ --service shop=http://localhost:3000

  # Print what that Service would get, and keep stored events for the next run
  millrace local -f manifests/ --service shop=print --data-dir .millrace`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if options.ChannelPort < 0 || options.ChannelPort > math.MaxUint16 {
				return errors.New("--port must be 0 to 65535")
			}
			if len(validation.IsDNS1123Label(options.Namespace)) > 0 {
				return fmt.Errorf("--namespace is %q; it must be lower-case letters, digits and hyphens", options.Namespace)
			}
			objects, err := files.Read(cmd.InOrStdin())
			if options.Notes, err = noteStrays(err); err != nil {
				return err
			}
			options.RequirePort, options.Verbose = cmd.Flags().Changed("port"), klog.V(1).Enabled()
			options.Events, options.Messages = cmd.OutOrStdout(), cmd.ErrOrStderr()
			ctx, forceStop, stop := watchSignals(cmd.Context())
			defer stop()
			options.ForceStop = forceStop
			return process.Run(ctx, objects, options)
		},
	}
	flags := cmd.Flags()
	files.AddFlags(flags)
	flags.StringVarP(&options.Namespace, "namespace", "n", "default", "the namespace of objects that have none")
	flags.Var(&options.Services, "service", "where a Service is: NAME[.NAMESPACE][:PORT]=URL, or =print to have its requests printed; may be repeated")
	flags.IntVar(&options.ChannelPort, "port", defaultPort, "the port of the Brokers, channels and flows; 0 has the system choose it, and those of the sources too")
	flags.StringVar(&options.DataDir, "data-dir", "", "a directory that keeps the buses' events and positions from run to run")
	return cmd
}

// noteStrays turns the errors about files that are no manifests into notes, and returns the other errors.
func noteStrays(err error) (notes []plan.Line, rest error) {
	unreadable, isPartial := errors.AsType[manifest.Errors](err)
	if !isPartial {
		return nil, err
	}
	for _, fault := range unreadable {
		if fault.IsStray {
			notes = append(notes, plan.Line{Object: fault.Position.String(), Text: manifest.StrayNote})
		} else {
			rest = errors.Join(rest, fault)
		}
	}
	return notes, rest
}
