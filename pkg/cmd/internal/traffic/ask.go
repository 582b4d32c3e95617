package traffic

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

const (
	askInterval = 500 * time.Millisecond
	// lastAnswers is how long the remaining pods may take once every known partition has answered. They may know of more.
	lastAnswers = 2 * time.Second
)

var errSilent = fmt.Errorf("it said nothing for %s", idleTimeout)

// peer is the tap of a pod, or of a part of "millrace local".
type peer struct {
	name string
	dial func(context.Context) (io.ReadWriter, error)
}

// answer is what came of asking a peer.
type answer struct {
	tapapi.Response

	from peer
	err  error
}

// ask sends one request. It waits for as long as the peer gives signs of life.
func (p peer) ask(ctx context.Context, request tapapi.Request) answer {
	a := answer{from: p}
	ctx, disconnect := context.WithCancelCause(ctx)
	defer disconnect(nil)
	watchdog := time.AfterFunc(idleTimeout, func() { disconnect(errSilent) })
	defer watchdog.Stop()
	line, _ := json.Marshal(request) // It has only strings and a number.
	conn, err := p.dial(ctx)
	if err == nil {
		_, err = fmt.Fprintf(conn, "%s%s\n", tapapi.RequestGreeting, line)
	}
	if err == nil {
		err = json.NewDecoder(watchedReader{conn, watchdog}).Decode(&a.Response)
	}
	switch {
	case err != nil:
		a.err = fmt.Errorf("%s gave no answer: %w", p.name, cmp.Or(context.Cause(ctx), err))
	case a.Refusal != "":
		a.err = fmt.Errorf("%s: %s", p.name, a.Refusal)
	}
	return a
}

type watchedReader struct {
	io.Reader

	watchdog *time.Timer
}

func (r watchedReader) Read(into []byte) (int, error) {
	defer r.watchdog.Reset(idleTimeout)
	return r.Reader.Read(into)
}

// list waits until every partition of the object is served, and returns the answers of the pods that serve them.
// The request's verb is the one that is to follow.
func (q *query) list(ctx context.Context, request tapapi.Request) ([]answer, error) {
	// A pod that a rollout is stopping has the earlier spec, by which a retry would fail again or be filtered out.
	needsCurrentSpec := request.Verb == tapapi.Retry && q.target.Resource.HasRevisions
	request.Verb = tapapi.List
	if q.dataDir != "" {
		return q.listLocally(ctx, request)
	}
	at, err := q.locate(ctx)
	if err != nil {
		return nil, err
	}
	for deadline, isFirst := time.Now().Add(q.timeout), true; ; isFirst = false {
		peers, err := q.pods(ctx, at, needsCurrentSpec)
		if err != nil {
			return nil, q.explain(at, err)
		}
		answers, err := q.askAll(ctx, peers, request)
		gap := q.gapIn(answers)
		switch {
		case ctx.Err() != nil:
			return nil, context.Cause(ctx)
		case apierrors.IsForbidden(err):
			return nil, q.explain(at, err)
		case gap == "":
			return slices.DeleteFunc(answers, func(a answer) bool { return !a.Serves }), nil
		case !time.Now().Before(deadline):
			return nil, errors.Join(fmt.Errorf("no pod serves %s now; see: %s", gap, q.statusCommand()), err)
		case isFirst:
			terminal.Line(q.remarks, "waiting up to %s for a pod to serve %s", q.timeout, gap)
		}
		sleep.For(ctx, askInterval)
	}
}

// pods returns the running pods, ready or not, since one that is stopping may still serve.
func (q *query) pods(ctx context.Context, at place, omitStopping bool) (peers []peer, err error) {
	pods, err := q.Kube.CoreV1().Pods(at.namespace).List(ctx, metav1.ListOptions{LabelSelector: at.selector})
	if err != nil {
		return nil, err
	}
	for _, pod := range pods.Items {
		if pod.Status.Phase == corev1.PodRunning && (!omitStopping || pod.DeletionTimestamp == nil) {
			peers = append(peers, peer{"pod/" + pod.Name, func(ctx context.Context) (io.ReadWriter, error) { return q.forward(ctx, &pod, at.tapPort) }})
		}
	}
	return peers, nil
}

// askAll returns the peers' answers, and the last error. A refusal by one that serves leaves no answers.
func (q *query) askAll(ctx context.Context, peers []peer, request tapapi.Request) (answers []answer, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	arrived := make(chan answer, len(peers))
	for _, p := range peers {
		go func() { arrived <- p.ask(ctx, request) }()
	}
	var enough <-chan time.Time
	for range peers {
		var a answer
		select {
		case a = <-arrived:
		case <-enough:
			return answers, err
		}
		switch {
		case a.Serves && a.err != nil:
			return nil, a.err
		case a.err != nil:
			err = a.err
		case a.Serves && q.target.Resource == kinds.EventSource: // Its pods share their failed events.
			return []answer{a}, nil
		default:
			answers = append(answers, a)
		}
		if enough = nil; q.gapIn(answers) == "" {
			enough = time.After(lastAnswers)
		}
	}
	return answers, err
}

// gapIn names a part of the object that the answers do not cover exactly once, or returns "".
func (q *query) gapIn(answers []answer) string {
	var responses []tapapi.Response
	served := map[string]int{}
	for _, a := range answers {
		if a.Serves && a.Readers == nil {
			return ""
		}
		responses = append(responses, a.Response)
		for name, partitions := range a.Readers {
			served[name] += partitions.Count()
		}
	}
	all := tapapi.Merge(tapapi.Request{}, responses...)
	if !all.Serves {
		return q.target.String()
	}
	gaps := all.Unserved()
	for name, partitions := range all.Readers {
		// A partition that moves between two answers is in both, or in neither.
		if served[name] > partitions.Count() {
			gaps = append(gaps, name)
		}
	}
	if len(gaps) == 0 {
		return ""
	}
	return fmt.Sprintf("%s (%s)", q.target, strings.TrimSuffix(gaps[0]+", "+all.Readers[gaps[0]].Missing(), ", "))
}

// hasLost reports whether a pod serves less than it did in an earlier answer.
func (a answer) hasLost(earlier answer) bool {
	for name, was := range earlier.Readers {
		if is := a.Readers[name]; was.Served != 0 && (is.Of != was.Of || was.Served&^is.Served != 0) {
			return true
		}
	}
	return !a.Serves
}

func (q *query) listLocally(ctx context.Context, request tapapi.Request) ([]answer, error) {
	kind := q.target.Resource
	if kind == kinds.Trigger {
		kind = kinds.Subscription // They share the dispatcher's socket.
	}
	socket := tapapi.Socket(q.dataDir, kind.Singular(), q.Namespace, q.target.Name)
	a := peer{"millrace local", func(ctx context.Context) (io.ReadWriter, error) {
		conn, err := new(net.Dialer).DialContext(ctx, "unix", socket)
		if err == nil {
			context.AfterFunc(ctx, func() { _ = conn.Close() })
		}
		return conn, err
	}}.ask(ctx, request)
	if !a.Serves {
		return nil, errors.Join(fmt.Errorf("no millrace local that is running with --data-dir %s stores events for %s of namespace %s",
			q.dataDir, q.target, q.Namespace), a.err)
	}
	if gap := q.gapIn([]answer{a}); gap != "" && a.err == nil {
		return nil, fmt.Errorf("millrace local does not serve %s now; try again", gap)
	}
	return []answer{a}, a.err
}
