// Package operator holds the commands that run controllers.
package operator

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator"
)

// NewOperatorCommand returns "millrace operator".
func NewOperatorCommand() *cobra.Command {
	return withProcess(":8443", &cobra.Command{Use: "operator", Short: "Run all controllers", Args: cobra.NoArgs})
}

// NewControllerCommand returns "millrace controller".
func NewControllerCommand() *cobra.Command {
	known := operator.ControllerNames()
	return withProcess("", &cobra.Command{
		Use:   "controller NAME",
		Short: "Run one controller, in the cluster or from outside it",
		Long: "Run one of the controllers " + strings.Join(known, ", ") + ".\n\n" +
			"It waits for the Lease millrace-NAME, so it stands by while an operator runs the same controller.",
		ValidArgs: known,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || !slices.Contains(known, args[0]) {
				return fmt.Errorf("name one controller: %s", strings.Join(known, ", "))
			}
			return nil
		},
	})
}

func withProcess(defaultListen string, cmd *cobra.Command) *cobra.Command {
	var p process
	var options operator.Options
	flags := cmd.Flags()
	flags.StringVar(&p.kubeconfig, "kubeconfig", "", "kubeconfig file; the default is $KUBECONFIG, or the pod's own account")
	flags.StringVarP(&p.namespace, "namespace", "n", names.SystemNamespace, "the operator's namespace")
	flags.StringVar(&p.listen, "listen", defaultListen, "HTTPS address for health and metrics; empty for none")
	flags.StringVar(&options.Image, "image", "", "image of the operand pods; the default is the operator's own")
	cmd.RunE = common.UntilSignal(func(ctx context.Context, _ *cobra.Command, args []string) error {
		options.Controllers = args
		return p.run(ctx, options)
	})
	return cmd
}
