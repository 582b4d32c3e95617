package traffic

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// The exit codes of events, retry and skip.
const exitNoSuchEvent, exitTrouble = 1, 2

const (
	readerArgument = "TYPE/NAME"
	exitCodes      = "It exits with 1 if an --id matches no event, and with 2 after any other error."
)

// query is what events, retry and skip share: a selection of one object's events, and the way to whoever keeps them.
type query struct {
	session

	flags              kube.Flags
	dataDir            string
	timeout            time.Duration
	trigger, eventName string
	state              tapapi.State
	ids                []string
	out, remarks       io.Writer
}

// bind gives a command the shared flags, and has it call run with the query.
func (q *query) bind(cmd *cobra.Command, run func(context.Context) error) {
	q.flags = kube.AddFlags(cmd)
	cmd.ValidArgsFunction = q.flags.Complete(readerKinds)
	flags := cmd.Flags()
	// An id may have a comma in it.
	flags.StringArrayVar(&q.ids, "id", nil, "only the events with this id; may be repeated")
	flags.StringVar(&q.trigger, "trigger", "", "only the events of this trigger of a Sensor")
	flags.StringVar(&q.eventName, "event-name", "", "only the events of this name in an EventSource")
	flags.DurationVar(&q.timeout, "timeout", 20*time.Second, "how long to wait for a pod to serve the object")
	flags.StringVar(&q.dataDir, "data-dir", "", "ask the millrace local that is running with this directory, and no cluster")
	kube.CompleteFlag(cmd, "id", q.complete(func(e tapapi.Event) string { return e.ID }))
	kube.CompleteFlag(cmd, "trigger", q.complete(func(e tapapi.Event) string { return e.Part }))
	kube.CompleteFlag(cmd, "event-name", q.complete(func(e tapapi.Event) string { return e.Part }))

	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return common.ExitError{Code: exitTrouble, Err: err} })
	cmd.RunE = common.UntilSignal(func(ctx context.Context, cmd *cobra.Command, args []string) error {
		q.out, q.remarks = cmd.OutOrStdout(), cmd.ErrOrStderr()
		err := q.open(args)
		if err == nil {
			err = run(ctx)
		}
		if err == nil || errors.As(err, new(common.ExitError)) {
			return err
		}
		return common.ExitError{Code: exitTrouble, Err: err}
	})
}

func (q *query) addState(cmd *cobra.Command) {
	states := []string{string(tapapi.Failed), string(tapapi.Held)}
	cmd.Flags().Func("state", "only the events in this `state`, failed or held; the default is both", func(value string) error {
		q.state = tapapi.State(value)
		if !slices.Contains(states, value) {
			return errors.New("it must be failed or held")
		}
		return nil
	})
	kube.CompleteFlag(cmd, "state", cobra.FixedCompletions(states, cobra.ShellCompDirectiveNoFileComp))
}

// open checks the arguments, and makes no request yet.
func (q *query) open(args []string) (err error) {
	if q.target, err = readerKinds.Parse(args); err != nil {
		return err
	}
	q.wantsStored = true
	ids, _ := json.Marshal(q.ids) // They are strings.
	switch {
	case q.trigger != "" && q.target.Resource != kinds.Sensor:
		return errors.New("--trigger is for a Sensor; name a Broker's Trigger as trigger/NAME")
	case q.eventName != "" && q.target.Resource != kinds.EventSource:
		return errors.New("--event-name is for an EventSource")
	case slices.Contains(q.ids, ""):
		return errors.New("--id is empty")
	case len(ids) > tapapi.MaxRequestSize/2:
		return fmt.Errorf("the values of --id take more than %d KiB, which is the limit; give fewer at a time", tapapi.MaxRequestSize>>11)
	case q.dataDir != "":
		q.Namespace = cmp.Or(*q.flags.Namespace, metav1.NamespaceDefault)
		return nil
	}
	return q.connect(q.flags)
}

// requestKinds tells apart the readers that share a dispatcher with Subscriptions.
var requestKinds = map[*kinds.Resource]string{kinds.Trigger: tapapi.TriggerKind, kinds.KafkaSource: kinds.KafkaSource.Singular()}

func (q *query) request(limit int) tapapi.Request {
	return tapapi.Request{
		Kind:      requestKinds[q.target.Resource],
		Namespace: q.Namespace, Name: q.target.Name, Part: cmp.Or(q.trigger, q.eventName), State: q.state, IDs: q.ids, Limit: limit,
	}
}

// subject names what the query is about.
func (q *query) subject() string {
	switch {
	case q.trigger != "":
		return fmt.Sprintf("trigger %s of %s", q.trigger, q.target)
	case q.eventName != "":
		return fmt.Sprintf("event %s of %s", q.eventName, q.target)
	}
	return q.target.String()
}

func (q *query) states() string { return cmp.Or(string(q.state), "failed or held") }

// listing is what "millrace events" prints.
type listing struct {
	// Count is the number of events that match, and Events the oldest of them.
	Count  int            `json:"count"`
	Events []tapapi.Event `json:"events"`
}

func merge(answers []answer, limit int) listing {
	responses := make([]tapapi.Response, len(answers))
	for i, a := range answers {
		responses[i] = a.Response
	}
	all := tapapi.Merge(tapapi.Request{Limit: limit}, responses...)
	return listing{Count: all.Count, Events: append([]tapapi.Event{}, all.Events...)}
}

// missing returns an error that names the ids which a listing lacks, unless the listing was cut short.
func (q *query) missing(l listing) error {
	found := map[string]bool{}
	for _, e := range l.Events {
		found[e.ID] = true
	}
	var ids []string
	for _, id := range q.ids {
		if !found[id] {
			ids = append(ids, fmt.Sprintf("%q", id))
		}
	}
	if len(ids) == 0 || l.Count > len(l.Events) {
		return nil
	}
	return common.ExitError{Code: exitNoSuchEvent, Err: fmt.Errorf("%s has no %s event with the id %s", q.subject(), q.states(), check.Join(ids))}
}

// complete offers one field of the oldest events that the flags so far select.
func (q *query) complete(field func(tapapi.Event) string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) (values []string, _ cobra.ShellCompDirective) {
		const offered = 100
		ctx, cancel := context.WithTimeout(cmd.Context(), kube.CompletionTimeout)
		defer cancel()
		q.ids, q.timeout, q.remarks = nil, 0, io.Discard
		if q.open(args) == nil {
			answers, _ := q.list(ctx, q.request(offered)) // A shell has nowhere to show an error.
			for _, e := range merge(answers, offered).Events {
				if value := field(e); value != "" && value == terminal.Printable(value) && strings.HasPrefix(value, typed) && !slices.Contains(values, value) {
					values = append(values, value)
				}
			}
		}
		return values, cobra.ShellCompDirectiveNoFileComp
	}
}
