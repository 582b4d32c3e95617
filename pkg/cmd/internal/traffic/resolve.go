package traffic

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
)

// NewRetryCommand returns "millrace retry".
func NewRetryCommand() *cobra.Command {
	q := query{state: tapapi.Failed}
	cmd := &cobra.Command{
		Use:   "retry " + readerArgument + " (--id ID | --all)",
		Short: "Have failed events tried again",
		Long: "Have failed events tried again, with the spec as it is now. It does not wait for the outcome: " +
			"an event that fails again is listed again by millrace events.\n\n" + exitCodes,
		Example: "  millrace retry subscription/billing --all\n  millrace retry sensor/orders --trigger job --id 7 --id 9",
	}
	all := cmd.Flags().Bool("all", false, "every failed event")
	q.bind(cmd, func(ctx context.Context) error { return q.resolve(ctx, tapapi.Retry, *all) })
	return cmd
}

// NewSkipCommand returns "millrace skip".
func NewSkipCommand() *cobra.Command {
	var q query
	cmd := &cobra.Command{
		Use:   "skip " + readerArgument + " (--id ID | --all)",
		Short: "Give up failed or held events",
		Long: "Give up failed or held events for good. What waited behind a held one goes on. " +
			"While a target is down its events are held, so --all gives those up too, unless you add --state failed.\n\n" + exitCodes,
		Example: "  millrace skip subscription/billing --id 7\n  millrace skip eventsource/queue --all --state failed",
	}
	all := cmd.Flags().Bool("all", false, "every failed and every held event")
	q.bind(cmd, func(ctx context.Context) error { return q.resolve(ctx, tapapi.Skip, *all) })
	q.addState(cmd)
	return cmd
}

// resolve retries or skips. It lists first, to find who serves and which ids exist, so that the change itself is sent
// once, and a lost answer is never taken for a missing event.
func (q *query) resolve(ctx context.Context, verb tapapi.Verb, all bool) error {
	if all == (len(q.ids) > 0) {
		return errors.New("give either --id or --all")
	}
	request := q.request(tapapi.MaxLimit)
	request.Verb = verb
	if all {
		request.Limit = 0
	}
	serving, err := q.list(ctx, request)
	if err != nil {
		return err
	}
	missing := q.missing(merge(serving, request.Limit))

	request.Limit = 0
	count := 0
	for _, found := range serving {
		if found.Count == 0 {
			continue
		}
		done := found.from.ask(ctx, request)
		count += done.Count
		if done.err == nil && done.hasLost(found) {
			done.err = fmt.Errorf("%s has just stopped serving %s, or a part of it", found.from.name, q.target)
		}
		err = errors.Join(err, done.err)
	}
	if count > 0 || err == nil && missing == nil {
		outcome := map[tapapi.Verb]string{tapapi.Retry: "retrying", tapapi.Skip: "skipped"}[verb]
		terminal.Line(q.out, "%s: %s %s", q.subject(), outcome, terminal.Count(count, "event"))
	}
	if err != nil {
		return fmt.Errorf("%w\nSome events may be left; it is safe to run the command again", err)
	}
	return missing
}
