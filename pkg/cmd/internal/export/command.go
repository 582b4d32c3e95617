// Package export holds "millrace export", which shows what a ServiceExport means for AWS.
package export

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/kubernetes"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned"
	"github.com/millrace-dev/millrace/pkg/internal/lattice"
	"github.com/millrace-dev/millrace/pkg/internal/names"
)

// NewCommand returns "millrace export".
func NewCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "export",
		Short: "Show what a ServiceExport means for Amazon VPC Lattice",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	kubeFlags := genericclioptions.NewConfigFlags(true)
	kubeFlags.AddFlags(root.PersistentFlags())
	root.AddCommand(newPlanCommand(kubeFlags))
	return root
}

func newPlanCommand(kubeFlags *genericclioptions.ConfigFlags) *cobra.Command {
	var format string
	p := planner{connect: lattice.New}
	cmd := &cobra.Command{
		Use:   "plan NAME",
		Short: "Print the target groups that an export wants, and what would change in AWS",
		Long: "Print the target groups that an export wants, and what would change in AWS. Nothing is changed.\n\n" +
			"AWS is read with the Secret that spec.lattice names. If there is none, or you may not read it, " +
			"set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.",
		Example: "  millrace export plan checkout -n shop\n  millrace export plan checkout -o json",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one ServiceExport")
			}
			return nil
		},
		RunE: common.UntilSignal(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			write, isKnown := formats[format]
			if !isKnown {
				return fmt.Errorf("--output is %q; it must be json or yaml", format)
			}
			namespace, err := p.dial(kubeFlags)
			if err != nil {
				return err
			}
			// kubectl's -o name puts the resource first.
			name := args[0]
			if resource, rest, ok := strings.Cut(name, "/"); ok && strings.HasPrefix(strings.ToLower(resource), "serviceexport") {
				name = rest
			}
			result, err := p.plan(ctx, lattice.Export{Namespace: namespace, Name: name})
			if result == nil {
				return err
			}
			return errors.Join(write(cmd.OutOrStdout(), result), err)
		}),
	}
	cmd.Flags().StringVarP(&format, "output", "o", "", "json or yaml; the default is text")
	cmd.Flags().StringVar(&p.operatorNamespace, "operator-namespace", names.SystemNamespace, "where the operator, and so its credentials, are")
	return cmd
}

func (p *planner) dial(kubeFlags *genericclioptions.ConfigFlags) (namespace string, err error) {
	config, err := kubeFlags.ToRESTConfig()
	if err != nil {
		return "", err
	}
	config.QPS, config.Burst = 50, 300
	var errs [3]error
	p.kube, errs[0] = kubernetes.NewForConfig(config)
	p.millrace, errs[1] = versioned.NewForConfig(config)
	namespace, _, errs[2] = kubeFlags.ToRawKubeConfigLoader().Namespace()
	return namespace, errors.Join(errs[:]...)
}
