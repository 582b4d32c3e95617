// Package rollout holds "millrace rollout", which shows revisions and undoes them. It reads markers and writes only a pin.
package rollout

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/dispatchersize"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// NewCommand returns "millrace rollout".
func NewCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "rollout",
		Short: "Show and undo the revisions of a configuration",
		Long:  "Show and undo the revisions of a configuration. TARGET is " + targets + ".",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	c := &connection{kube.AddFlags(root)}
	root.PersistentFlags().Lookup("namespace").Usage = "the target's namespace; the default is the context's, and for the dispatcher " + names.SystemNamespace

	root.AddCommand(c.historyCommand(), c.statusCommand(), c.diffCommand(), c.undoCommand())
	return root
}

func (c *connection) historyCommand() *cobra.Command {
	var number int32
	var format kube.Format
	cmd := c.command("history", "List the revisions", func(ctx context.Context, t Target, out io.Writer) error {
		if format == "" {
			return t.History(ctx, out, number)
		}
		entries, err := t.Entries(ctx, number)
		if err != nil {
			return err
		}
		return format.Print(out, entries)
	})
	kube.AddFormat(cmd, &format)
	cmd.Flags().Int32Var(&number, "to-revision", 0, "list only this revision")
	return cmd
}

func (c *connection) statusCommand() *cobra.Command {
	var number int32
	var watch bool
	var timeout time.Duration
	cmd := c.command("status", "Wait for the rollout to end; exit with 1 if it fails", func(ctx context.Context, t Target, out io.Writer) error {
		ctx, cancel := common.WithTimeout(ctx, timeout, fmt.Errorf("the rollout did not end within %s", timeout))
		defer cancel()
		return t.Status(ctx, out, number, watch)
	})
	cmd.Flags().Int32Var(&number, "to-revision", 0, "fail unless this is the revision being rolled out")
	cmd.Flags().BoolVarP(&watch, "watch", "w", true, "wait until the rollout has ended")
	cmd.Flags().DurationVar(&timeout, "timeout", 0, "how long to wait; 0 is for ever")
	return cmd
}

func (c *connection) diffCommand() *cobra.Command {
	var from, to int32
	cmd := c.command("diff", "Show how two revisions differ; by default, what the last change was", func(ctx context.Context, t Target, out io.Writer) error {
		return t.Diff(ctx, out, from, to)
	})
	cmd.Flags().Int32Var(&to, "to-revision", 0, "show what going to this revision would change")
	cmd.Flags().Int32Var(&from, "from-revision", 0, "compare from this revision")
	return cmd
}

func (c *connection) undoCommand() *cobra.Command {
	var to int32
	cmd := c.command("undo", "Pin an earlier revision until the inputs next change", func(ctx context.Context, t Target, out io.Writer) error {
		return t.Undo(ctx, out, to)
	})
	cmd.Flags().Int32Var(&to, "to-revision", 0, "the revision to pin; the default is the last one before that served")
	return cmd
}

func (c *connection) command(name, short string, run func(context.Context, Target, io.Writer) error) *cobra.Command {
	return &cobra.Command{
		Use:               name + " TARGET",
		Short:             short,
		Example:           "  millrace rollout " + name + " " + dispatcherTarget + "\n  millrace rollout " + name + " eventsource/webhook -n shop",
		ValidArgsFunction: c.flags.Complete(accepted, dispatcherTarget),
		RunE: common.UntilSignal(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			target, err := c.target(ctx, args)
			if err != nil {
				return err
			}
			return run(ctx, target, cmd.OutOrStdout())
		}),
	}
}

const dispatcherTarget = "dispatcher"

var (
	accepted = kube.Kinds(kinds.Where(func(r *kinds.Resource) bool { return r.HasRevisions }))
	targets  = dispatcherTarget + ", " + dispatchersize.Source.String() + ", " + accepted.String()
)

type connection struct{ flags kube.Flags }

func (c *connection) target(ctx context.Context, args []string) (Target, error) {
	isDispatcher := slices.Equal(args, []string{dispatcherTarget})
	isSize := strings.Join(args, "/") == dispatchersize.Source.String()
	named, err := accepted.Parse(args)
	switch {
	case len(args) == 0:
		return Target{}, errors.New("name one target: " + targets)
	case err != nil && !isDispatcher && !isSize:
		return Target{}, fmt.Errorf("%q has no revisions; name %s", strings.Join(args, " "), targets)
	}
	cluster, err := c.flags.Connect()
	if err != nil {
		return Target{}, err
	}
	if isSize {
		return Size(cluster.Kube, cluster.Namespace), nil
	}
	if isDispatcher {
		return Dispatcher(cluster.Kube, cluster.Millrace, cmp.Or(*c.flags.Namespace, names.SystemNamespace)), nil
	}
	return Workload(ctx, cluster.Kube, cluster.Dynamic, argospec.Workloads[named.Resource], cluster.Namespace, named.Name)
}
