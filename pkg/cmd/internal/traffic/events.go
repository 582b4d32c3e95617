package traffic

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// NewEventsCommand returns "millrace events".
func NewEventsCommand() *cobra.Command {
	var q query
	var format kube.Format
	var limit int
	cmd := &cobra.Command{
		Use:   "events " + readerArgument,
		Short: "List failed and held events",
		Long: "List the events that a Subscription, a Trigger, a Sensor, an EventSource or a KafkaSource has not been able to finish, " +
			"the oldest first. A held event is tried again by itself. A failed one waits until you retry or skip it.\n\n" + exitCodes,
		Example: "  millrace events subscription/billing --state failed\n  millrace events sensor/orders --trigger job -n shop -o json",
	}
	q.bind(cmd, func(ctx context.Context) error { return q.events(ctx, format, limit) })
	q.addState(cmd)
	cmd.Flags().IntVar(&limit, "limit", 500, "the most events to list")
	kube.AddFormat(cmd, &format)
	return cmd
}

func (q *query) events(ctx context.Context, format kube.Format, limit int) error {
	if limit < 1 || limit > tapapi.MaxLimit {
		return fmt.Errorf("--limit is %d; it must be 1 to %d", limit, tapapi.MaxLimit)
	}
	answers, err := q.list(ctx, q.request(limit))
	if err != nil {
		return err
	}
	l := merge(answers, limit)
	switch {
	case format != "":
		err = format.Print(q.out, l)
	case l.Count > 0:
		err = q.printTable(l.Events)
	case len(q.ids) == 0:
		terminal.Line(q.remarks, "%s has no %s events", q.subject(), q.states())
	}
	if l.Count > len(l.Events) {
		terminal.Line(q.remarks, "these are the oldest %d of %d events; --limit shows more", len(l.Events), l.Count)
	}
	return cmp.Or(err, q.missing(l))
}

func (q *query) printTable(events []tapapi.Event) error {
	table := tabwriter.NewWriter(q.out, 0, 0, 2, ' ', 0)
	partTitle := map[*kinds.Resource]string{kinds.Sensor: "TRIGGER", kinds.EventSource: "EVENT NAME"}[q.target.Resource]
	hasOrigin := slices.ContainsFunc(events, func(e tapapi.Event) bool { return e.Origin != "" })
	printRow := func(id, state, part, key, received, attempts, origin, answer string) {
		cells := []string{id, state}
		if partTitle != "" {
			cells = append(cells, part)
		}
		cells = append(cells, key, received, attempts)
		if hasOrigin {
			cells = append(cells, origin)
		}
		cells = append(cells, answer)
		for i, cell := range cells {
			cells[i] = cmp.Or(terminal.Printable(cell), "-")
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	printRow("ID", "STATE", partTitle, "KEY", "TIME", "ATTEMPTS", "ORIGIN", "LAST ANSWER")
	for _, e := range events {
		printRow(e.ID, string(e.State), e.Part, e.Key, e.Time.UTC().Format(time.RFC3339), strconv.Itoa(e.Attempts), e.Origin, e.Answer)
	}
	return table.Flush()
}
