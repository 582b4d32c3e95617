// Package replay holds "millrace replay", which has the stored events of a Subscription or a Trigger delivered again.
package replay

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// connect returns a client, and the namespace that the flags or the context name.
type connect func() (client versioned.Interface, namespace string, err error)

// NewCommand returns "millrace replay".
func NewCommand() *cobra.Command {
	var flags kube.Flags
	cmd := newCommand(func() (versioned.Interface, string, error) {
		cluster, err := flags.Connect()
		if err != nil {
			return nil, "", err
		}
		return cluster.Millrace, cluster.Namespace, nil
	})
	flags = kube.AddFlags(cmd)
	cmd.ValidArgsFunction = flags.Complete(accepted)
	return cmd
}

type options struct {
	since, timeout time.Duration
	sinceTime      string
	wait           bool
}

func newCommand(connect connect) *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "replay (subscription/NAME | trigger/NAME) (--since DURATION | --since-time TIME)",
		Short: "Deliver stored events again, to one Subscription or Trigger alone",
		Long: "Deliver stored events again, to one Subscription or Trigger alone. Its channel or Broker must be durable, or an EventSource.\n\n" +
			"Delivery goes back to the first event that was stored at or after the given time, and carries on from there. " +
			"Events that the bus no longer has are not replayed.",
		Example: "  millrace replay subscription/billing --since 10m\n  millrace replay trigger billing -n shop --since-time 2026-03-01T09:00:00Z",
		RunE: common.UntilSignal(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			named, err := targetIn(args)
			if err != nil {
				return err
			}
			wanted, err := o.replayAt(time.Now().UTC())
			if err != nil {
				return err
			}
			client, namespace, err := connect()
			if err != nil {
				return err
			}
			return o.run(ctx, cmd, target{named, client, namespace}, wanted)
		}),
	}
	cmd.Flags().DurationVar(&o.since, "since", 0, "how far to go back, such as 30s, 10m or 24h")
	cmd.Flags().StringVar(&o.sinceTime, "since-time", "", "the time to go back to, in RFC 3339")
	cmd.Flags().BoolVar(&o.wait, "wait", true, "wait until the dispatcher has taken the replay up")
	cmd.Flags().DurationVar(&o.timeout, "timeout", time.Minute, "how long to wait; 0 is for ever")
	return cmd
}

var accepted = kube.Kinds{kinds.Subscription, kinds.Trigger}

// targetIn takes a name alone for a Subscription's.
func targetIn(args []string) (kube.Target, error) {
	if len(args) == 1 && args[0] != "" && !strings.Contains(args[0], "/") {
		return kube.Target{Resource: kinds.Subscription, Name: args[0]}, nil
	}
	named, err := accepted.Parse(args)
	if err != nil && len(args) > 0 {
		return named, fmt.Errorf("%q cannot be replayed; name one Subscription or Trigger, as %s", strings.Join(args, " "), accepted)
	} else if err != nil {
		return named, fmt.Errorf("name one Subscription or Trigger, as %s", accepted)
	}
	return named, nil
}

func (o options) replayAt(now time.Time) (routes.Replay, error) {
	switch {
	case o.since != 0 && o.sinceTime != "":
		return routes.Replay{}, errors.New("give --since or --since-time, not both")
	case o.since > 0:
		return routes.Replay{Since: now.Add(-o.since), Requested: now}, nil
	case o.sinceTime == "":
		return routes.Replay{}, errors.New("say how far to go back, with a positive --since such as 10m, or with --since-time")
	}
	since, err := time.Parse(time.RFC3339, o.sinceTime)
	switch {
	case err != nil || since.Unix() < 0:
		return routes.Replay{}, fmt.Errorf("--since-time is %q; give a time after 1970 in RFC 3339, such as %s", o.sinceTime, now.Format(time.RFC3339))
	case since.After(now):
		return routes.Replay{}, fmt.Errorf("--since-time is in the future; it is %s now", now.Format(time.RFC3339))
	}
	return routes.Replay{Since: since.UTC(), Requested: now}, nil
}

func (o options) run(ctx context.Context, cmd *cobra.Command, t target, wanted routes.Replay) error {
	requested, err := t.request(ctx, wanted)
	if err != nil {
		return err
	}
	outcome := "asked to replay"
	if o.wait {
		outcome = "replaying"
		if err := t.await(ctx, requested, o.timeout); err != nil {
			return err
		}
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s.%s/%s %s from %s\n", t.Resource.Singular(), t.Resource.Group, t.Name, outcome, wanted.Since.Format(time.RFC3339))
	return err
}
