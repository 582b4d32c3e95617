//go:build e2e

package e2e

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
)

// checkedAnnotation is on an operator's pod that outlasts a run, and holds the time up to which its log has been judged.
const checkedAnnotation = "e2e.millrace.dev/log-checked"

// errorLine matches klog's errors, and the start of a panic.
var errorLine = regexp.MustCompile(`(?m)^([EF]\d{4} |panic: |fatal error: ).*`)

// operatorLog has the errors of all the operator's pods, from their start.
var operatorLog = errorLog{errors: map[string]time.Time{}}

type errorLog struct {
	mu       sync.Mutex
	errors   map[string]time.Time
	expected []*expectation
	// wasRead keeps the check from passing on a log that could not be read.
	wasRead bool
}

type expectation struct {
	pattern *regexp.Regexp
	// to is zero while the test runs.
	from, to time.Time
}

func (e *expectation) covers(line string, at time.Time) bool {
	return e.pattern.MatchString(line) && at.After(e.from) && (e.to.IsZero() || at.Before(e.to))
}

// expectErrors lets the operator log errors that match a pattern until the test, with the clean-ups that are registered
// after this call, has ended. It returns a function that reports whether one has been logged.
func expectErrors(t *testing.T, pattern string) (wasLogged func() bool) {
	t.Helper()
	l, e := &operatorLog, &expectation{pattern: regexp.MustCompile(pattern), from: time.Now()}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.expected = append(l.expected, e)
	t.Cleanup(func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		e.to = time.Now()
	})
	return func() bool {
		l.mu.Lock()
		defer l.mu.Unlock()
		for line, at := range l.errors {
			if e.covers(line, at) {
				return true
			}
		}
		return false
	}
}

// follow reads while the tests run, since a pod's log goes with it. finish returns the errors that no test expected.
func (l *errorLog) follow() (finish func() error) {
	ctx, stop := context.WithCancel(context.Background())
	var readers sync.WaitGroup
	var followed sync.Map
	readers.Go(func() {
		wait.UntilWithContext(ctx, func(ctx context.Context) {
			pods, _ := listOperatorPods(ctx) // A test may have stopped the API server.
			for _, pod := range pods {
				if _, isFollowed := followed.LoadOrStore(pod.UID, true); !isFollowed {
					readers.Go(func() {
						defer followed.Delete(pod.UID)
						_ = l.read(ctx, pod, true) // The container is starting or has ended, and the next round tries again.
					})
				}
			}
		}, 500*time.Millisecond)
	})
	return func() error {
		stop()
		readers.Wait()
		return errors.Join(l.readToEnd(), l.judge())
	}
}

func listOperatorPods(ctx context.Context) ([]corev1.Pod, error) {
	list, err := kube.CoreV1().Pods(system).List(ctx, metav1.ListOptions{LabelSelector: operatorPods, FieldSelector: "status.phase=Running"})
	if err != nil {
		return nil, err
	}
	return list.Items, nil
}

func (l *errorLog) readToEnd() error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	checked := fmt.Appendf(nil, `{"metadata": {"annotations": {%q: %q}}}`, checkedAnnotation, time.Now().Format(time.RFC3339Nano))
	pods, err := listOperatorPods(ctx)
	for _, pod := range pods {
		if pod.DeletionTimestamp == nil {
			_, patchErr := kube.CoreV1().Pods(system).Patch(ctx, pod.Name, types.MergePatchType, checked, metav1.PatchOptions{})
			err = errors.Join(err, patchErr, l.read(ctx, pod, false))
		}
	}
	return err
}

func (l *errorLog) read(ctx context.Context, pod corev1.Pod, follow bool) error {
	stream, err := kube.CoreV1().Pods(system).GetLogs(pod.Name, &corev1.PodLogOptions{Follow: follow, Timestamps: true}).Stream(ctx)
	if err != nil {
		return err
	}
	defer stream.Close()
	checked, _ := time.Parse(time.RFC3339Nano, pod.Annotations[checkedAnnotation])
	lines := bufio.NewScanner(stream)
	lines.Buffer(nil, 16<<20)
	for lines.Scan() {
		stamp, line, _ := strings.Cut(lines.Text(), " ")
		at, err := time.Parse(time.RFC3339Nano, stamp)
		l.mu.Lock()
		l.wasRead = l.wasRead || err == nil
		if errorLine.MatchString(line) && at.After(checked) {
			l.errors[line] = at
		}
		l.mu.Unlock()
	}
	return lines.Err()
}

func (l *errorLog) judge() error {
	if !l.wasRead {
		return errors.New("no line of it could be read")
	}
	maps.DeleteFunc(l.errors, func(line string, at time.Time) bool {
		return slices.ContainsFunc(l.expected, func(e *expectation) bool { return e.covers(line, at) })
	})
	if len(l.errors) == 0 {
		return nil
	}
	return fmt.Errorf("it has errors that no test expected; mend their cause, or call expectErrors in the test that means to cause them:\n%s",
		strings.Join(slices.Sorted(maps.Keys(l.errors)), "\n"))
}
