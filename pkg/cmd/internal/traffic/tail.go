package traffic

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
)

var errTimeIsUp = errors.New("the time is up")

// NewTailCommand returns "millrace tail".
func NewTailCommand() *cobra.Command {
	var s session
	var p printer
	var timeout time.Duration
	cmd := &cobra.Command{
		Use:   "tail TYPE/NAME",
		Short: "Watch events pass",
		Long: "Watch the events that reach a Broker, a channel, a flow or a sink, that match a Trigger, or that a source sends, " +
			"on all its pods and through restarts.\n\n" +
			"No subscriber is slowed or loses an event. When events come faster than they can be shown, some are left out, and counted.",
		Example: "  millrace tail broker/default\n  millrace tail trigger/billing\n  millrace tail eventsource/webhook -n shop -o json --count 1 --timeout 30s",
	}
	flags := kube.AddFlags(cmd)
	cmd.ValidArgsFunction = flags.Complete(tailedKinds)
	cmd.RunE = common.UntilSignal(func(ctx context.Context, cmd *cobra.Command, args []string) (err error) {
		if s.target, err = tailedKinds.Parse(args); err != nil {
			return err
		}
		if p.count < 0 {
			return fmt.Errorf("--count is %d; it must be 0 or more", p.count)
		}
		if err := s.connect(flags); err != nil {
			return err
		}
		ctx, cancel := common.WithTimeout(ctx, timeout, errTimeIsUp)
		defer cancel()
		p.out, p.remarks = cmd.OutOrStdout(), cmd.ErrOrStderr()
		return s.tail(ctx, &p)
	})
	cmd.Flags().IntVar(&p.count, "count", 0, "exit after this many events; 0 is never")
	cmd.Flags().DurationVar(&timeout, "timeout", 0, "exit after this long, with 1 if --count was not reached; 0 is never")
	kube.AddFormat(cmd, &p.format)
	kube.AddOperatorNamespace(cmd, &s.operatorNamespace)
	return cmd
}

func (s *session) tail(ctx context.Context, p *printer) error {
	f := &follower{session: s, printer: p}
	switch err := f.run(ctx); {
	case errors.Is(err, errTimeIsUp) && p.count > 0:
		return fmt.Errorf("%d of %d events came before --timeout", p.shown, p.count)
	case errors.Is(err, errTimeIsUp) && !f.hasAttached.Load():
		return fmt.Errorf("no pod could be tailed before --timeout; see: %s", s.statusCommand())
	case errors.Is(err, errEnough) || ctx.Err() != nil:
		return nil
	default:
		return err
	}
}
