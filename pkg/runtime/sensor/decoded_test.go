package sensor

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

const (
	dataFilter = `filters: {data: [{path: body.kind, type: string, value: ["^kind#$"]}]}`
	exprFilter = `filters: {exprs: [{expr: "kind == 'kind#' && total > 5", fields: [{name: kind, path: body.kind}, {name: total, path: body.total}]}]}`
)

// generated is a spec whose triggers take its dependencies in turn. In more, # stands for a dependency's number.
func generated(dependencies, triggers int, more, payload string) string {
	spec := "dependencies:\n"
	for i := range dependencies {
		spec += fmt.Sprintf("- {name: d%d, eventSourceName: shop, eventName: a, %s}\n", i, strings.ReplaceAll(more, "#", fmt.Sprint(i)))
	}
	spec += "triggers:\n"
	for i := range triggers {
		spec += fmt.Sprintf("- template: {name: t%d, conditions: d%d, http: {url: 'http://127.0.0.1:1', payload: [%s]}}\n", i, i%dependencies, payload)
	}
	return spec
}

// order is a message whose payload has about that size.
func order(size int) []byte {
	const item = `{"sku":"SKU-1","name":"A thing of some use","quantity":2,"price":12.5,"tags":["a","b"]}`
	payload := `{"header":{"Content-Type":["application/json"]},"body":{"buyer":{"city":"Hamburg"},"items":[` +
		strings.Repeat(item+",", size/len(item)-2) + item + `],"total":1249.5,"kind":"kind0"}}`
	return envelope.NewEncoder("webhook", "shop", "a").Append(nil, "1", time.Now(), []byte(payload))
}

// prepared is a pod that has no bus.
func prepared(t testing.TB, spec string) *testPod {
	p := (&world{t: t}).newPod(spec)
	require.NoError(t, p.ReadSpec(&p.spec))
	require.NoError(t, p.prepareTriggers())
	return p
}

func TestEqualTransformsAndADependencysFiltersRunOnceForAllTriggers(t *testing.T) {
	t.Parallel()
	p := prepared(t, generated(2, 6, `transform: {script: "return {n = math.random()}"}, filters: {script: "return math.random() < 0.5"}`, ""))
	passes := 0
	for range 100 {
		record := bus.OpenRecord(0, 1, time.Time{}, order(1024))
		payloads := make([]string, len(p.runners))
		var matching sync.WaitGroup
		for i, r := range p.runners {
			matching.Go(func() {
				for _, outcome := range r.matcher.match(t.Context(), nil, record, p.decode(record)) {
					payloads[i] = string(outcome.firing.Events[fmt.Sprint("d", i%2)].Data)
				}
			})
		}
		matching.Wait()
		for i, payload := range payloads {
			require.Equal(t, payloads[i%2], payload)
		}
		if payloads[0] != "" && payloads[1] != "" {
			require.Equal(t, payloads[0], payloads[1])
			passes++
		}
	}
	assert.True(t, 0 < passes && passes < 100, passes)
}

func TestATriggerThatDoesNotMatchAllocatesNothing(t *testing.T) { //nolint:paralleltest // It counts the whole process's allocations.
	for _, filter := range []string{dataFilter, exprFilter, `filters: {data: [{path: body.total, type: number, value: ["#"]}]}`} {
		p := prepared(t, generated(2, 2, filter, ""))
		r := p.runners[1]
		record := bus.OpenRecord(0, 1, time.Time{}, order(1024))
		outcomes := 0
		assert.Zero(t, testing.AllocsPerRun(100, func() { outcomes += len(r.matcher.match(t.Context(), nil, record, p.decode(record))) }), filter)
		assert.Zero(t, outcomes)
	}
}

func TestAStepThatIsCutShortIsNoVerdictForAnotherTrigger(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(cancel func()){"cancelled": func(cancel func()) { cancel() }, "panicked": func(func()) { panic("oops") }} {
		synctest.Test(t, func(t *testing.T) {
			d, proceed := &decoded{event: &firing.Event{}, steps: make([]step, 1)}, make(chan struct{})
			first, cancel := context.WithCancel(t.Context())
			defer cancel()
			go func() {
				defer func() { _ = recover() }()
				_, _ = d.once(first, 1, func() (*firing.Event, error) { <-proceed; end(cancel); return nil, errors.New("cut short") })
			}()
			synctest.Wait()

			impatient, giveUp := context.WithTimeout(t.Context(), time.Second)
			defer giveUp()
			_, err := d.once(impatient, 1, nil)
			require.ErrorIs(t, err, context.DeadlineExceeded)

			var runs atomic.Int32
			var others sync.WaitGroup
			for range 3 {
				others.Go(func() {
					event, err := d.once(t.Context(), 1, func() (*firing.Event, error) { runs.Add(1); return d.event, nil })
					if assert.NoError(t, err, name) {
						assert.Same(t, d.event, event, name)
					}
				})
			}
			synctest.Wait()
			close(proceed)
			others.Wait()
			assert.EqualValues(t, 1, runs.Load(), name)
		})
	}
}

func TestARecordKeepsALargeResultOnlyWhileATriggerHasIt(t *testing.T) {
	t.Parallel()
	d, runs := &decoded{event: &firing.Event{}, steps: make([]step, 2)}, 0
	get := func(step, size int) *firing.Event {
		event, err := d.once(t.Context(), step, func() (*firing.Event, error) { runs++; return &firing.Event{Data: make([]byte, size)}, nil })
		require.NoError(t, err)
		require.Len(t, event.Data, size)
		return event
	}
	get(1, keptBase)
	large := get(2, 1)
	runtime.GC()
	assert.Same(t, large, get(2, 1))
	assert.Equal(t, 2, runs)

	runtime.GC()
	get(1, keptBase)
	get(2, 1)
	assert.Equal(t, 3, runs)
}
