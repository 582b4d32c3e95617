// Package replay holds "millrace replay", which has a Subscription's stored events delivered again.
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
	messagingclient "github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/typed/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// connect returns a client, and the namespace that the flags or the context name.
type connect func() (client messagingclient.MessagingV1Interface, namespace string, err error)

// NewCommand returns "millrace replay".
func NewCommand() *cobra.Command {
	var flags kube.Flags
	cmd := newCommand(func() (messagingclient.MessagingV1Interface, string, error) {
		cluster, err := flags.Connect()
		if err != nil {
			return nil, "", err
		}
		return cluster.Millrace.MessagingV1(), cluster.Namespace, nil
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
		Use:   "replay subscription/NAME (--since DURATION | --since-time TIME)",
		Short: "Deliver stored events again, to one Subscription alone",
		Long: "Deliver stored events again, to one Subscription alone. Its channel must be durable, or an EventSource.\n\n" +
			"Delivery goes back to the first event that was stored at or after the given time, and carries on from there. " +
			"Events that the bus no longer has are not replayed.",
		Example: "  millrace replay subscription/billing --since 10m\n  millrace replay sub billing -n shop --since-time 2026-03-01T09:00:00Z",
		RunE: common.UntilSignal(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			name, err := nameIn(args)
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
			return o.run(ctx, cmd, target{client, namespace, name}, wanted)
		}),
	}
	cmd.Flags().DurationVar(&o.since, "since", 0, "how far to go back, such as 30s, 10m or 24h")
	cmd.Flags().StringVar(&o.sinceTime, "since-time", "", "the time to go back to, in RFC 3339")
	cmd.Flags().BoolVar(&o.wait, "wait", true, "wait until the dispatcher has taken the replay up")
	cmd.Flags().DurationVar(&o.timeout, "timeout", time.Minute, "how long to wait; 0 is for ever")
	return cmd
}

var accepted = kube.Kinds{kinds.Subscription}

func nameIn(args []string) (string, error) {
	target, err := accepted.Parse(args)
	if err != nil && len(args) > 0 {
		return "", fmt.Errorf("%q cannot be replayed; name one Subscription, as %s", strings.Join(args, " "), accepted)
	} else if err != nil {
		return "", fmt.Errorf("name one Subscription, as %s", accepted)
	}
	return target.Name, nil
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
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "subscription.messaging.knative.dev/%s %s from %s\n", t.name, outcome, wanted.Since.Format(time.RFC3339))
	return err
}
