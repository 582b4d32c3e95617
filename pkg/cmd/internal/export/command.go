// Package export holds "millrace export", which shows what a ServiceExport means for AWS.
package export

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/internal/client/lattice"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// NewCommand returns "millrace export".
func NewCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "export",
		Short: "Show what a ServiceExport means for Amazon VPC Lattice",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	root.AddCommand(newPlanCommand(kube.AddFlags(root)))
	return root
}

func newPlanCommand(flags kube.Flags) *cobra.Command {
	var format kube.Format
	accepted := kube.Kinds{kinds.ServiceExport}
	p := planner{connect: lattice.New}
	cmd := &cobra.Command{
		Use:   "plan NAME",
		Short: "Print the target groups that an export wants, and what would change in AWS",
		Long: "Print the target groups that an export wants, and what would change in AWS. Nothing is changed.\n\n" +
			"AWS is read with the Secret that spec.lattice names. If there is none, or you may not read it, " +
			"set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.",
		Example:           "  millrace export plan checkout -n shop\n  millrace export plan checkout -o json",
		ValidArgsFunction: flags.Complete(accepted),
		RunE: common.UntilSignal(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("name one ServiceExport")
			}
			target, err := accepted.Parse(args)
			if err != nil {
				return err
			}
			cluster, err := flags.Connect()
			if err != nil {
				return err
			}
			p.kube, p.millrace = cluster.Kube, cluster.Millrace
			result, err := p.plan(ctx, lattice.Export{Namespace: cluster.Namespace, Name: target.Name})
			if result == nil {
				return err
			}
			return errors.Join(write(cmd.OutOrStdout(), format, result), err)
		}),
	}
	kube.AddFormat(cmd, &format)
	kube.AddOperatorNamespace(cmd, &p.operatorNamespace)
	return cmd
}
