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
		Long: "List the events that a Subscription, a Sensor or an EventSource has not been able to finish, the oldest first. " +
			"A held event is tried again by itself. A failed one waits until you retry or skip it.\n\n" + exitCodes,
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
		q.remark("%s has no %s events", q.subject(), q.states())
	}
	if l.Count > len(l.Events) {
		q.remark("these are the oldest %d of %d events; --limit shows more", len(l.Events), l.Count)
	}
	return cmp.Or(err, q.missing(l))
}

type column struct {
	title string
	value func(tapapi.Event) string
}

func (q *query) columns(events []tapapi.Event) []column {
	columns := []column{
		{"ID", func(e tapapi.Event) string { return e.ID }},
		{"STATE", func(e tapapi.Event) string { return string(e.State) }},
	}
	if title := map[*kinds.Resource]string{kinds.Sensor: "TRIGGER", kinds.EventSource: "EVENT NAME"}[q.target.Resource]; title != "" {
		columns = append(columns, column{title, func(e tapapi.Event) string { return e.Part }})
	}
	columns = append(columns,
		column{"KEY", func(e tapapi.Event) string { return e.Key }},
		column{"TIME", func(e tapapi.Event) string { return e.Time.UTC().Format(time.RFC3339) }},
		column{"ATTEMPTS", func(e tapapi.Event) string { return strconv.Itoa(e.Attempts) }})
	if slices.ContainsFunc(events, func(e tapapi.Event) bool { return e.Origin != "" }) {
		columns = append(columns, column{"ORIGIN", func(e tapapi.Event) string { return e.Origin }})
	}
	return append(columns, column{"LAST ANSWER", func(e tapapi.Event) string { return e.Answer }})
}

func (q *query) printTable(events []tapapi.Event) error {
	table, columns := tabwriter.NewWriter(q.out, 0, 0, 2, ' ', 0), q.columns(events)
	printRow := func(cell func(column) string) {
		cells := make([]string, len(columns))
		for i, c := range columns {
			cells[i] = cmp.Or(terminal.Printable(cell(c)), "-")
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	printRow(func(c column) string { return c.title })
	for _, e := range events {
		printRow(func(c column) string { return c.value(e) })
	}
	return table.Flush()
}
