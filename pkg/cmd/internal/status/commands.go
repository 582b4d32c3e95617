// Package status holds "millrace status" and "millrace graph", which show how events flow.
package status

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/status/flow"
	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// The exit codes of status, which follow those of kubectl diff.
const exitProblems, exitUnknown = 1, 2

var accepted = append(kube.Kinds{kinds.Service}, kinds.Served...)

// view is a graph, and the namespace from which it is seen. That is empty for all.
type view struct {
	flow.Graph

	namespace string
	// isExpanded means that nothing is left out for brevity.
	isExpanded bool
}

type options struct {
	flags             kube.Flags
	format            kube.Format
	allNamespaces     bool
	expand            bool
	operatorNamespace string
}

func (o *options) addTo(cmd *cobra.Command) {
	o.flags = kube.AddFlags(cmd)
	cmd.ValidArgsFunction = o.flags.Complete(accepted)
	cmd.Flags().BoolVarP(&o.allNamespaces, "all-namespaces", "A", false, "show every namespace")
	cmd.Flags().BoolVar(&o.expand, "expand", false, "show every Trigger, EventType and problem, however many there are")
	kube.AddFormat(cmd, &o.format)
	kube.AddOperatorNamespace(cmd, &o.operatorNamespace)
}

// NewStatusCommand returns "millrace status".
func NewStatusCommand() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "status [TYPE/NAME]",
		Short: "Show the flow of events, and what keeps any part from working",
		Long: "Show the flow from sources to consumers, with readiness and backlog, and the root cause and the fix for whatever is not ready. " +
			"With an object, show only what leads to it and what follows it.\n\n" +
			"It exits with 0 if all is well, 1 if something is not ready or has failed, held or missed events, and 2 if it could not find out.",
		Example: "  millrace status -n shop\n  millrace status subscription/billing\n  millrace status -A -o json",
		RunE: common.UntilSignal(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			v, err := o.load(ctx, args)
			if err == nil {
				err = o.print(cmd, v, view.text)
			}
			if err != nil {
				return common.ExitError{Code: exitUnknown, Err: err}
			}
			cmd.SilenceErrors = true // The output has said it.
			return v.exitError()
		}),
	}
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return common.ExitError{Code: exitUnknown, Err: err} })
	o.addTo(cmd)
	return cmd
}

// NewGraphCommand returns "millrace graph".
func NewGraphCommand() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:     "graph [TYPE/NAME]",
		Short:   "Print the flow of events as a Mermaid flowchart",
		Example: "  millrace graph -n shop > shop.mmd\n  millrace graph eventsource/webhook",
		RunE: common.UntilSignal(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			v, err := o.load(ctx, args)
			if err != nil {
				return err
			}
			return o.print(cmd, v, view.mermaid)
		}),
	}
	o.addTo(cmd)
	cmd.Flags().Lookup("output").Usage = "json or yaml; the default is Mermaid"
	return cmd
}

func (o *options) load(ctx context.Context, args []string) (view, error) {
	target, err := accepted.Parse(args)
	if err != nil && len(args) > 0 {
		return view{}, err
	}
	cluster, err := o.flags.Connect()
	if err != nil {
		return view{}, err
	}
	v := view{namespace: cluster.Namespace, isExpanded: o.expand}
	if o.allNamespaces {
		v.namespace = ""
	}
	inventory, err := list(ctx, cluster, v.namespace)
	if err != nil {
		return view{}, err
	}
	inventory.OperatorNamespace = o.operatorNamespace
	v.Graph = flow.Build(inventory)
	if len(args) == 0 {
		return v, nil
	}
	id, found := v.Find(flow.IDOf(target.Resource, cluster.Namespace, target.Name))
	if !found {
		return view{}, errors.Join(fmt.Errorf("no flow in namespace %s has %s", cluster.Namespace, target), inventory.Lists[target.Resource].Err)
	}
	v.Graph = v.Around(id)
	return v, nil
}

func (o *options) print(cmd *cobra.Command, v view, render func(view) string) (err error) {
	if o.format != "" {
		err = o.format.Print(cmd.OutOrStdout(), v.Graph)
	} else {
		if !v.isExpanded {
			v.Graph = v.Condensed()
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), render(v))
	}
	for _, note := range v.Unread {
		cmd.PrintErrln("Incomplete:", terminal.Printable(note))
	}
	return err
}

func (v view) exitError() error {
	switch {
	case len(v.Problems) > 0:
		return common.ExitError{Code: exitProblems, Err: errors.New("there is a problem")}
	case len(v.Unread) > 0:
		return common.ExitError{Code: exitUnknown, Err: errors.New("not everything could be read")}
	}
	return nil
}
